#include "app/analysis/line_costs.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <functional>

namespace roofline {
namespace {

std::map<int, double> fromCounts(const Evidence& evidence,
                                 const std::function<double(const LineCounts&)>& cost) {
  std::map<int, double> costs;
  if (evidence.profile == nullptr) return costs;
  for (const LineCounts& line : evidence.profile->lines) costs[line.line] = cost(line);
  return costs;
}

std::map<int, double> sectorsByLine(const Evidence& evidence) {
  std::map<int, double> sectors;
  if (evidence.trace == nullptr) return sectors;
  for (const AccessGroup& group : evidence.trace->groups) {
    if (group.space == Space::Global) sectors[group.line] += group.cost;
  }
  return sectors;
}

LineCosts amountsOf(const Evidence& evidence, Limit limit) {
  using enum Limit;
  const auto counted = [&](Count count) {
    return fromCounts(evidence, [&](const LineCounts& line) { return line[count]; });
  };
  switch (limit) {
    case L1:
    case BankConflicts:
      return {phrase("L1/shared wavefronts"), evidence.wavefrontsByLine()};
    case L2:
    case Uncoalesced:
      return {phrase("global-memory sectors"), sectorsByLine(evidence)};
    case Dram:
    case Latency:
      return {phrase("bytes requested from global memory"), counted(Count::RequestedBytes)};
    case LocalMemory:
      return {phrase("local-memory bytes"), counted(Count::LocalBytes)};
    case Atomics:
      return {phrase("atomic updates"), counted(Count::Atomics)};
    case Barriers:
      return {phrase("arrivals at barriers"), counted(Count::Barriers)};
    case Fp64:
      return {phrase("FP64 instructions"), fromCounts(evidence, [](const LineCounts& line) {
                return line[Count::Fp64Pipe] + line[Count::Fp64Conversions];
              })};
    case Division:
      return {phrase("instructions spent on division"), counted(Count::DivisionInstructions)};
    case Divergence:
      if (accessesHaveFewLanes(evidence)) return amountsOf(evidence, L1);
      return {phrase("idle lanes"), fromCounts(evidence, [](const LineCounts& line) {
                return warpLanes * line[Count::Instructions] - line[Count::ActiveLanes];
              })};
    case SpecialFunctions:
      // With no call to take away, they are single instructions.
      if (evidence.timedWhatIf(limit) != nullptr) break;
      return {phrase("special-function instructions"), counted(Count::SpecialPipe)};
    case Arithmetic:
    case Instructions:
    case SmallBlocks:
    case FewBlocks:
    case Occupancy:
    case TailWave:
    case Imbalance:
    case Launch:
    case Unknown:
      break;
  }
  return {phrase("executed instructions"), counted(Count::Instructions)};
}

}  // namespace

int LineCosts::costliest() const {
  return shares.empty() ? 0 : keyOfLargest(shares);
}

LineCosts lineCostsOf(const Evidence& evidence, Limit limit) {
  LineCosts costs = amountsOf(evidence, limit);
  std::erase_if(costs.shares, [](const auto& entry) { return entry.second <= 0; });
  const double total = sumOfValues(costs.shares);
  costs.shares.erase(0);
  for (auto& entry : costs.shares) entry.second /= total;
  return costs;
}

Message nameLines(const std::vector<int>& lines) {
  std::vector<int> sorted = lines;
  std::ranges::sort(sorted);
  std::erase(sorted, 0);
  if (sorted.empty()) return phrase("every line");
  if (sorted.size() == 1) return phrase("line %1", sorted.front());
  return phrase("lines %1", fmt::format("{}", fmt::join(sorted, ", ")));
}

}  // namespace roofline
