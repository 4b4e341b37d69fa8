#include "app/analysis/comparison.h"

#include <algorithm>
#include <cmath>

#include "app/base/format.h"

namespace roofline {
namespace {

struct Change {
  double before = 0;
  double after = 0;

  // By more than a tenth of `scale`, or of the larger value.
  bool matters(double scale = 0) const {
    return std::abs(after - before) > 0.1 * (scale > 0 ? scale : std::max(before, after));
  }
  Message worded(Message pattern, std::string (*format)(double) = formatLarge) const {
    pattern.args = {format(before), format(after)};
    return pattern;
  }
};

std::optional<Change> changeOf(const Evidence& before, const Evidence& after,
                               std::optional<double> (*measure)(const Evidence&)) {
  const auto first = measure(before);
  const auto second = measure(after);
  return first && second ? std::optional(Change{*first, *second}) : std::nullopt;
}

// Counted and traced figures differ a little, so two runs are compared only on evidence both have.
Evidence sharedWith(const Evidence& own, const Evidence& other) {
  const auto traced = [](const Evidence& run) {
    return run.traced(&AccessGroup::cost).has_value();
  };
  return {own.measured, own.card, other.counters != nullptr ? own.counters : nullptr,
          traced(other) ? own.trace : nullptr, other.profile != nullptr ? own.profile : nullptr};
}

void explainPipe(std::vector<Message>& reasons, const Evidence& before, const Evidence& after) {
  const auto wavefronts = changeOf(before, after, [](const Evidence& run) {
    // As the verdict has them, where it does.
    const bool traced = run.traced(&AccessGroup::wavefronts).has_value();
    return traced ? std::optional(sumOfValues(run.wavefrontsByLine()))
                  : run.counter(metric::wavefronts);
  });
  if (!wavefronts || !wavefronts->matters()) return;
  reasons.push_back(wavefronts->worded(phrase(
      "Wavefronts (turns of the L1/shared pipe, each of up to 128 bytes) went from %1 to %2.")));

  const auto loads =
      changeOf(before, after, [](const Evidence& run) { return run.sharedLoadInstructions(); });
  const auto conflicts =
      changeOf(before, after, [](const Evidence& run) { return run.conflictWavefronts(); });
  const double pipe = std::max(wavefronts->before, wavefronts->after);
  const bool slowerPipe = wavefronts->after > wavefronts->before;
  if (conflicts && conflicts->matters(pipe / 4)) {
    reasons.push_back(conflicts->worded(
        conflicts->after < conflicts->before
            ? phrase("Bank conflicts were removed: repeated wavefronts fell from %1 to %2.")
            : phrase("Bank conflicts were added: repeated wavefronts rose from %1 to %2.")));
  } else if (conflicts && loads && loads->before > 0 && slowerPipe) {
    reasons.push_back(phrase("No bank conflict was removed."));
  }
  if (loads && loads->matters()) {
    reasons.push_back(loads->worded(
        loads->after > loads->before
            ? phrase("It runs more shared-memory load instructions: %2, up from %1.")
            : phrase("It runs fewer shared-memory load instructions: %2, down from %1.")));
  }
}

}  // namespace

std::vector<OpcodeChange> changedInstructions(const Evidence& before, const Evidence& after) {
  constexpr double noticeable = 0.005;
  const auto was = before.counted(Count::Instructions);
  const auto is = after.counted(Count::Instructions);
  if (!was || !is) return {};
  std::map<std::string, OpcodeChange> byOpcode;
  for (const OpcodeCount& count : before.profile->opcodes)
    byOpcode[count.opcode] = {count.opcode, count.executed / before.measured.passesPerLaunch};
  for (const OpcodeCount& count : after.profile->opcodes) {
    byOpcode[count.opcode] = {count.opcode, byOpcode[count.opcode].before,
                              count.executed / after.measured.passesPerLaunch};
  }
  const auto size = [](const OpcodeChange& change) {
    return std::abs(change.after - change.before);
  };
  std::vector<OpcodeChange> changes;
  for (const auto& entry : byOpcode) {
    if (size(entry.second) >= noticeable * std::max(*was, *is)) changes.push_back(entry.second);
  }
  std::ranges::stable_sort(changes, std::greater{}, size);
  return changes;
}

std::vector<Message> explainChange(const Evidence& beforeRun, const Evidence& afterRun) {
  const Timing& was = beforeRun.measured.time;
  const Timing& is = afterRun.measured.time;
  const Change time{was.median, is.median};
  if (withinNoise(was, is)) {
    return {
        time.worded(phrase("The times, %1 and %2, are within noise of each other."), formatTime)};
  }
  std::vector<Message> reasons{time.worded(phrase("The time went from %1 to %2."), formatTime)};
  const Evidence before = sharedWith(beforeRun, afterRun);
  const Evidence after = sharedWith(afterRun, beforeRun);
  explainPipe(reasons, before, after);

  const auto add = [&](const Message& pattern, std::optional<double> (*measure)(const Evidence&),
                       std::string (*format)(double)) {
    const auto change = changeOf(before, after, measure);
    if (change && change->matters()) reasons.push_back(change->worded(pattern, format));
  };
  add(
      phrase(
          "The sectors touched (global memory moves in sectors of 32 bytes) went from %1 to %2."),
      [](const Evidence& run) { return run.traced(&AccessGroup::cost, Space::Global); },
      formatLarge);
  add(
      phrase("Executed instructions went from %1 to %2."),
      [](const Evidence& run) { return run.counted(Count::Instructions); }, formatLarge);
  add(
      phrase("DRAM traffic went from %1 to %2."),
      [](const Evidence& run) { return run.countedBytes(Resource::Dram); }, formatBytes);
  add(
      phrase("Resident threads went from %1 to %2 of what the card holds."),
      [](const Evidence& run) { return run.occupancy(); }, formatPercent);
  if (before.measured.work.mainUnit() != after.measured.work.mainUnit()) {
    reasons.push_back(phrase("A different unit does the arithmetic."));
  }
  if (reasons.size() == 1) reasons.push_back(phrase("The counts and traces do not show why."));
  return reasons;
}

}  // namespace roofline
