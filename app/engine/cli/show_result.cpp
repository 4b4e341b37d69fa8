#include "app/analysis/device_facts.h"
#include "app/analysis/program_text.h"
#include "app/analysis/verdict.h"
#include "app/base/format.h"
#include "app/engine/cli/show_parts.h"

namespace roofline::show {
namespace {

std::string figuresOf(const Measurement& measured, const Card& card) {
  std::vector parts{formatTime(measured.time.median)};
  if (measured.flops() > 0) parts.push_back(formatNumber(measured.gflops()) + " GFLOPS");
  parts.push_back(formatNumber(measured.gbps()) + " GB/s");
  if (const auto ofRoof = roofFractionOf(measured, card, Traffic::Minimum))
    parts.push_back(roofFractionLabel(*ofRoof));
  return join(parts, " · ");
}

Json linesOf(const std::vector<Message>& messages) {
  Json lines = Json::array();
  for (const Message& message : messages) {
    if (!message.empty()) lines.push_back(words(message));
  }
  return lines;
}

std::vector<Message> reasonsOf(const Result& result) {
  std::vector reasons{result.message};
  if (!result.hazards) return reasons;
  // The first is in the message.
  for (std::size_t i = 1; i < result.hazards->found.size(); ++i)
    reasons.push_back(result.hazards->found[i].message);
  return reasons;
}

}  // namespace

Json describe(const Section& section, const Result& result) {
  Json row{{"label", labelOf(section, result)},
           {"settings", settingsLabel(result.settings)},
           {"status", nameOf(result.status)}};
  const bool timedInProgram = result.inProgram && result.check != CheckStatus::Failed;
  std::vector details{timedInProgram ? describeTimes(result, section.card) : Message{}};
  std::vector warnings = reasonsOf(result);
  if (const auto& measured = result.measurement) {
    row["figures"] = figuresOf(*measured, section.card);
    if (measured->onGpu()) {
      const Verdict verdict = judge(evidenceOf(section.store, result));
      row["verdict"] = words(verdict.headline);
      details.insert(details.begin(), {verdict.finding, verdict.gain, verdict.advice});
    }
    details.push_back(describeCounting(result));
    details.push_back(describeLaunchTimes(*measured));
    if (!result.verified()) warnings.push_back(describeUnverified(result));
    if (const Profile* profile = section.store.profile(result.id))
      warnings.push_back(profile->message);
    for (const Message& caveat : caveatsOf(*measured, section.card)) warnings.push_back(caveat);
  }
  row["details"] = linesOf(details);
  row["warnings"] = linesOf(warnings);
  return row;
}

Table tableOf(const Section& section) {
  Table table;
  if (section.step.page == "device") {
    for (const DeviceFact& fact : deviceFacts(section.card))
      table.push_back({words(fact.name), words(fact.value), words(originName(fact.origin))});
  }
  for (const Result* result : section.step.counters ? section.measured() : Results{}) {
    const Counters* counters = section.store.counters(result->id);
    for (const auto& [name, value] : counters != nullptr ? counters->metrics : Metrics{})
      table.push_back({labelOf(section, *result), name, formatNumber(value)});
  }
  return table;
}

}  // namespace roofline::show
