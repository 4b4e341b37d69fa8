#include "app/lessons/view/answer.h"

#include <algorithm>
#include <cmath>

#include "app/analysis/ceiling.h"
#include "app/analysis/comparison.h"
#include "app/analysis/program_text.h"
#include "app/analysis/verdict.h"
#include "app/base/format.h"
#include "app/lessons/view/bars.h"

namespace roofline::view {
namespace {

using Value = std::optional<std::string>;

Value formatted(std::optional<double> number, const std::function<std::string(double)>& format) {
  return number ? Value(format(*number)) : std::nullopt;
}

Value errorField(const Measurement& measured, const std::string& field) {
  if (!measured.error) return std::nullopt;
  return formatError(field == "rms_error" ? measured.error->rms : measured.error->worst);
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

Message compare(const Timing& mine, const Timing& theirs, bool inWords) {
  const double ratio = theirs.median / mine.median;
  if (!inWords)
    return withinNoise(mine, theirs) ? phrase("%1 (within noise)", formatRatio(ratio))
                                     : phrase("%1", formatRatio(ratio));
  constexpr double alike = 0.03;
  if (withinNoise(mine, theirs) || std::abs(ratio - 1) < alike) return phrase("about as fast as");
  return ratio > 1 ? phrase("faster than") : phrase("slower than");
}

class Filler {
 public:
  Filler(const LessonStep& step, const Scene& scene, const Reader& reader)
      : step_(step), scene_(scene), reader_(reader) {}

  Value valueOf(const Placeholder& placeholder) const {
    if (placeholder.subject == "card") return cardField(*scene_.card, placeholder.object);
    if (placeholder.subject == "overlay" && step_.overlay)
      return cardField({*step_.overlay, {}}, placeholder.object);
    if (placeholder.subject == "program" && !step_.program.empty())
      return programField(placeholder.object);
    if (placeholder.subject == "runs" && placeholder.object == "fastest") return fastest();

    const Result* subject =
        resultOf(placeholder.subject.substr(0, placeholder.subject.find("+copies")));
    if (subject == nullptr) return std::nullopt;
    if (placeholder.relation == '.') return runField(*subject, placeholder.object);

    const Result* object = resultOf(placeholder.object);
    if (object == nullptr) return std::nullopt;
    if (placeholder.relation == '>')
      return words(sentences(
          explainChange(evidenceOf(*scene_.store, *subject), evidenceOf(*scene_.store, *object))));
    Timing mine = subject->measurement.value().time;
    if (placeholder.subject.ends_with("+copies")) {
      const auto copies = copyTimesOf(*scene_.store, *subject, step_.pinned);
      if (!copies) return std::nullopt;
      mine = {.median = copies->around(mine.median)};
    }
    return words(compare(mine, object->measurement.value().time, placeholder.inWords));
  }

 private:
  std::string words(const Message& message) const { return reader_.words(message); }

  Value programField(const std::string& field) const {
    const Result* result = scene_.measured();
    if (scene_.program == nullptr || scene_.program->name != step_.program + ".cu")
      return std::nullopt;
    if (field == "totals") return words(describeTotals(*scene_.program));
    if (result == nullptr) return std::nullopt;
    return words(field == "times" ? describeTimes(*result, scene_.cardOf(*result))
                                  : judge(evidenceOf(*scene_.store, *result)).headline);
  }

  const Result* resultOf(const std::string& name) const {
    if (step_.entered && step_.runs.empty())
      return scene_.store->find(readEntry(*step_.entered).result.id);
    const auto run = std::ranges::find(step_.runs, name, &LessonRun::name);
    const Result* result =
        run != step_.runs.end() ? scene_.sibling(run->settings, step_.source) : nullptr;
    return result != nullptr && result->measurement ? result : nullptr;
  }

  Value fastest() const {
    Results results(step_.runs.size());
    std::ranges::transform(step_.runs, results.begin(),
                           [&](const LessonRun& run) { return resultOf(run.name); });
    if (std::ranges::count(results, nullptr) > 0) return std::nullopt;
    const auto best = std::ranges::min_element(
        results, {}, [](const Result* result) { return result->measurement.value().time.median; });
    return distinctLabels(scene_, results, reader_.words).at(best - results.begin());
  }

  Value evidenceField(const Result& result, const std::string& field) const {
    if (reader_.verdictPending && reader_.verdictPending(result)) return std::nullopt;
    const Evidence evidence = evidenceOf(*scene_.store, result);
    if (field == "verdict") return words(judge(evidence).headline);
    if (field == "finding") return words(judge(evidence).finding);
    if (field.starts_with("overlay")) {
      const auto demand = step_.overlay ? busiestOn(*step_.overlay, evidence) : std::nullopt;
      if (!demand) return std::nullopt;
      return field == "overlay_time" ? formatTime(demand->milliseconds) : words(demand->name());
    }
    const auto ceiling = ceilingOf(evidence);
    if (!ceiling) return std::nullopt;
    return words(field == "limit" ? ceiling->unit : describeReach(*ceiling));
  }

  Value runField(const Result& result, const std::string& field) const {
    const Evidence evidence = evidenceOf(*scene_.store, result);
    const Measurement& measured = evidence.measured;
    const auto percent = [&](const char* name) {
      return formatted(evidence.counter(name),
                       [](double value) { return formatPercent(value / 100); });
    };
    const auto intensity = [&](Traffic traffic) {
      return formatted(bytesCounted(measured, traffic),
                       [&](double bytes) { return formatIntensity(measured.flops() / bytes); });
    };
    if (field == "time") return formatTime(measured.time.median);
    if (field == "gflops") return formatNumber(measured.gflops());
    if (field == "gbps") return formatNumber(measured.gbps());
    if (field == "intensity") return intensity(Traffic::Minimum);
    if (field == "requested_intensity") return intensity(Traffic::Requested);
    if (field == "verdict" || field == "finding" || field == "limit" || field == "ceiling" ||
        field.starts_with("overlay"))
      return evidenceField(result, field);
    if (field == "threads")
      return measured.onGpu() ? std::nullopt : Value(std::to_string(measured.cpuThreads));
    if (field == "first_launch") return formatted(measured.firstLaunchMs, formatTime);
    if (field.ends_with("_error")) return errorField(measured, field);
    if (field == "chosen")
      return result.chosen.empty() ? std::nullopt : Value(chosenList(result, reader_.words));
    if (field.starts_with("copy")) {
      const auto copies = copyTimesOf(*scene_.store, result, step_.pinned);
      return copies ? Value(formatTime(field == "copy_in" ? copies->in : copies->out))
                    : std::nullopt;
    }
    if (field == "memory_throughput") return percent(metric::memoryThroughput);
    if (field == "sm_throughput") return percent(metric::smThroughput);
    if (field == "dram_throughput") return percent(metric::dramThroughput);
    if (field == "conflicts")
      return formatted(evidence.conflictWavefronts(),
                       [&](double count) { return words(phrase("%1", formatLarge(count))); });
    if (field == "occupancy")
      return measured.occupancy ? Value(occupancyText(*measured.occupancy, reader_.words))
                                : std::nullopt;
    const auto ofRoof = roofFractionOf(
        measured, evidence.card, step_.requestedBytes ? Traffic::Requested : Traffic::Minimum);
    return ofRoof ? Value(roofFractionLabel(*ofRoof, reader_.words)) : std::nullopt;
  }

  const LessonStep& step_;
  const Scene& scene_;
  const Reader& reader_;
};

}  // namespace

std::string inLanguage(const LessonText& text, bool chinese) {
  return chinese && !text.chinese.empty() ? text.chinese : text.english;
}

std::string answerOf(const LessonStep& step, const Scene& scene, const Reader& reader) {
  const std::string missing = reader.waiting ? "…" : reader.words(phrase("(not measured)"));
  std::string text = inLanguage(step.explanation, reader.chinese);
  auto placeholders = placeholdersIn(text);
  std::ranges::reverse(placeholders);
  for (const auto& placeholder : placeholders) {
    const Value value =
        scene.card != nullptr ? Filler(step, scene, reader).valueOf(placeholder) : std::nullopt;
    text.replace(placeholder.start, placeholder.length, value.value_or(missing));
  }
  return text;
}

}  // namespace roofline::view
