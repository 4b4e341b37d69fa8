#include <algorithm>
#include <cmath>

#include "app/analysis/ceiling.h"
#include "app/analysis/comparison.h"
#include "app/analysis/program_results.h"
#include "app/analysis/program_text.h"
#include "app/analysis/verdict.h"
#include "app/base/format.h"
#include "app/engine/cli/show_parts.h"

namespace roofline::show {
namespace {

// Empty for what was not measured.
using Value = std::optional<std::string>;

Value formatted(std::optional<double> number, std::string (*format)(double)) {
  return number ? Value(format(*number)) : std::nullopt;
}

Value cardField(const Card& card, const std::string& field) {
  if (field == "name") return cardTitle(card.device);
  if (field == "sms") return std::to_string(card.device.smCount);
  if (field.starts_with("ridge"))
    return formatted(ridgeOf(card, field == "ridge" ? Resource::Fp32 : Resource::Fp64),
                     formatIntensity);
  const auto roof = roofOf(card, fromName<Resource>(field).value());
  return roof ? Value(formatRate(roof->resource, roof->rate)) : std::nullopt;
}

Value programField(const Section& section, const std::string& field) {
  if (section.program == nullptr) return std::nullopt;
  if (field == "totals") return words(describeTotals(*section.program));
  const Result* result = mainResultOf(*section.program, section.store);
  if (result == nullptr || !result->measurement) return std::nullopt;
  return words(field == "times" ? describeTimes(*result, section.card)
                                : judge(evidenceOf(section.store, *result)).headline);
}

// Null unless it has a measurement.
const Result* runNamed(const Section& section, const std::string& name) {
  const auto& runs = section.step.runs;
  if (section.step.entered && runs.empty()) return section.results.front();
  const auto run = std::ranges::find(runs, name, &LessonRun::name);
  const Result* result = run != runs.end() ? section.resultOf(run->settings) : nullptr;
  return result != nullptr && result->measurement ? result : nullptr;
}

Value fastestRun(const Section& section) {
  const Results results = section.measured();
  if (results.empty() || results.size() < section.step.runs.size()) return std::nullopt;
  return labelOf(section, *std::ranges::min(results, {}, [](const Result* result) {
                   return result->measurement.value().time.median;
                 }));
}

std::optional<double> copyTime(const Section& section, const Result& result, bool inwards) {
  const Transfers* copies = section.store.transfers(result);
  if (copies == nullptr) return std::nullopt;
  if (section.step.pinned) return (inwards ? copies->pinnedIn : copies->pinnedOut).median;
  return (inwards ? copies->pageableIn : copies->pageableOut).median;
}

Value occupancyText(const std::optional<Occupancy>& fit) {
  if (!fit) return std::nullopt;
  const auto allowed = [](int blocks) { return blocks > 0 ? std::to_string(blocks) : "∞"; };
  return words(sentences(
      {phrase("%1 threads per block, %2 registers per thread, %3 of shared memory per block. "
              "Blocks that fit on an SM: %4.",
              fit->blockThreads, fit->registers, formatBinaryBytes(fit->sharedBytes),
              fit->blocksPerSm),
       fit->byThreads > 0
           ? phrase("Threads allow %1, registers %2, shared memory %3 and the block cap %4.",
                    allowed(fit->byThreads), allowed(fit->byRegisters), allowed(fit->byShared),
                    allowed(fit->byBlockCap))
           : Message{}}));
}

Value evidenceField(const LessonStep& step, const Evidence& evidence, const std::string& field) {
  const auto percent = [&](const char* name) {
    return formatted(evidence.counter(name), [](double each) { return formatPercent(each / 100); });
  };
  if (field == "memory_throughput") return percent(metric::memoryThroughput);
  if (field == "sm_throughput") return percent(metric::smThroughput);
  if (field == "dram_throughput") return percent(metric::dramThroughput);
  if (field == "conflicts") return formatted(evidence.conflictWavefronts(), formatLarge);
  if (field == "verdict") return words(judge(evidence).headline);
  if (field == "finding") return words(judge(evidence).finding);
  if (field.starts_with("overlay")) {
    const auto demand = step.overlay ? busiestOn(*step.overlay, evidence) : std::nullopt;
    if (!demand) return std::nullopt;
    return field == "overlay_time" ? formatTime(demand->milliseconds) : words(demand->name());
  }
  const auto ceiling = ceilingOf(evidence);
  if (ceiling && field == "limit") return words(ceiling->unit);
  return ceiling && field == "ceiling" ? Value(words(describeReach(*ceiling))) : std::nullopt;
}

Value runField(const Section& section, const Result& result, const std::string& field) {
  const Measurement& measured = result.measurement.value();
  if (field == "time") return formatTime(measured.time.median);
  if (field == "gflops") return formatNumber(measured.gflops());
  if (field == "gbps") return formatNumber(measured.gbps());
  if (field == "first_launch") return formatted(measured.firstLaunchMs, formatTime);
  if (field == "occupancy") return occupancyText(measured.occupancy);
  if (field == "threads")
    return measured.onGpu() ? std::nullopt : Value(std::to_string(measured.cpuThreads));
  if (field.starts_with("copy"))
    return formatted(copyTime(section, result, field == "copy_in"), formatTime);
  if (field.ends_with("intensity")) {
    const auto bytes =
        bytesCounted(measured, field == "intensity" ? Traffic::Minimum : Traffic::Requested);
    return bytes ? Value(formatIntensity(measured.flops() / *bytes)) : std::nullopt;
  }
  if (field != "roof") return evidenceField(section.step, evidenceOf(section.store, result), field);
  const auto ofRoof = roofFractionOf(
      measured, section.card, section.step.requestedBytes ? Traffic::Requested : Traffic::Minimum);
  return ofRoof ? Value(roofFractionLabel(*ofRoof)) : std::nullopt;
}

std::string speedAgainst(const Timing& mine, const Timing& theirs, bool inWords) {
  constexpr double alike = 0.03;
  const double ratio = theirs.median / mine.median;
  const bool noise = withinNoise(mine, theirs);
  if (!inWords) return noise ? say("%1 (within noise)", formatRatio(ratio)) : formatRatio(ratio);
  if (noise || std::abs(ratio - 1) < alike) return say("about as fast as");
  return ratio > 1 ? say("faster than") : say("slower than");
}

Value relate(const Section& section, const Result& subject, const Placeholder& placeholder) {
  const Result* object = runNamed(section, placeholder.object);
  if (object == nullptr) return std::nullopt;
  if (placeholder.relation == '>')
    return words(sentences(
        explainChange(evidenceOf(section.store, subject), evidenceOf(section.store, *object))));
  Timing mine = subject.measurement.value().time;
  if (placeholder.subject.ends_with("+copies")) {
    const auto in = copyTime(section, subject, true);
    const auto out = copyTime(section, subject, false);
    if (!in || !out) return std::nullopt;
    mine = {.median = *in + mine.median + *out};
  }
  return speedAgainst(mine, object->measurement.value().time, placeholder.inWords);
}

Value valueOf(const Section& section, const Placeholder& placeholder) {
  const std::string& name = placeholder.subject;
  const LessonStep& step = section.step;
  if (name == "card") return cardField(section.card, placeholder.object);
  if (name == "overlay" && step.overlay) return cardField({*step.overlay, {}}, placeholder.object);
  if (name == "program" && !step.program.empty()) return programField(section, placeholder.object);
  if (name == "runs" && placeholder.object == "fastest") return fastestRun(section);
  const Result* subject = runNamed(section, name.substr(0, name.find("+copies")));
  if (subject == nullptr) return std::nullopt;
  return placeholder.relation == '.' ? runField(section, *subject, placeholder.object)
                                     : relate(section, *subject, placeholder);
}

}  // namespace

std::string answerOf(const Section& section) {
  std::string text = words(section.step.explanation);
  auto placeholders = placeholdersIn(text);
  std::ranges::reverse(placeholders);
  for (const Placeholder& placeholder : placeholders) {
    text.replace(placeholder.start, placeholder.length,
                 valueOf(section, placeholder).value_or(say("(not measured)")));
  }
  return text;
}

}  // namespace roofline::show
