#include "app/engine/cli/bench_contest.h"

#include <algorithm>

#include "app/catalog/planner.h"
#include "app/engine/cuda/free_memory.h"
#include "app/lessons/view/accuracy.h"

namespace roofline {
namespace {

Settings rivalOf(const Settings& ours, const Device& device) {
  Settings library = view::onLibrary(ours).value();
  const std::string copy = ours.experiment() + "/copy";
  if (findStep(copy) == nullptr || whyUnavailable(library, device).empty()) return library;
  return onStep(ours, copy, device);
}

bool lackedMemory(const Result& result) {
  using enum NoRoom::Cause;
  return std::ranges::any_of(std::array{TooLarge, Allocation, Spill}, [&](NoRoom::Cause cause) {
    return describe(NoRoom(cause)).pattern == result.message.pattern;
  });
}

}  // namespace

Contest runContest(Batch& batch, const Settings& ours, InputData inputs, int turns) {
  const Settings rival = rivalOf(ours, batch.device());
  if (const Message why = whyUnavailable(rival, batch.device()); !why.empty())
    return {.outcome = Contest::Outcome::Skipped, .why = why.text()};

  // The two take turns, so that a card which warms up or throttles treats them alike.
  Contest contest;
  std::array<std::vector<double>, 2> times;
  for (int turn = 0; turn < 2 * turns; ++turn) {
    const bool isOurs = turn % 2 == 0;
    Contest::Side& side = isOurs ? contest.ours : contest.rival;
    side.last =
        batch.run({.settings = isOurs ? ours : rival, .inputs = inputs}, {}, [](const Record&) {});
    const Result& result = side.last;
    if (!result.measurement) {
      contest.outcome = lackedMemory(result) ? Contest::Outcome::Skipped : Contest::Outcome::Failed;
      contest.why = fmt::format("{}, {}: {}", result.settings.kernel, nameOf(result.status),
                                result.message.text());
      break;
    }
    times.at(turn % 2).push_back(result.measurement->time.median);
    side.medianMs = summarize(times.at(turn % 2)).median;
  }
  return contest;
}

}  // namespace roofline
