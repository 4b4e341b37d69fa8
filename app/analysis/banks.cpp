#include "app/analysis/banks.h"

#include <algorithm>
#include <span>

namespace roofline {
namespace {

bool lanesPair(const LaneAddresses& addresses, int distance) {
  for (int lane = 0; lane < warpLanes; ++lane) {
    const auto mine = addresses[lane];
    const auto partner = addresses[lane ^ distance];
    if (mine != partner && mine != idleLane && partner != idleLane) return false;
  }
  return true;
}

// Accesses are aligned to their width, so two collide exactly when their first words do.
int worstBank(std::span<const std::int64_t> group) {
  std::array<std::array<std::int64_t, warpLanes>, bankCount> words;
  std::array<int, bankCount> counts{};
  for (const auto address : group) {
    if (address == idleLane) continue;
    const int bank = bankOf(address);
    const auto seen = std::span(words[bank]).first(counts[bank]);
    if (std::ranges::find(seen, address / bankBytes) == seen.end()) {
      words[bank][counts[bank]++] = address / bankBytes;
    }
  }
  return std::ranges::max(counts);
}

}  // namespace

SharedCost sharedCost(const LaneAddresses& addresses, int width, Direction direction) {
  SharedCost cost;
  cost.groupLanes = lineBytes / std::max(width, bankBytes);
  if (cost.groupLanes < warpLanes && direction == Direction::Load &&
      (lanesPair(addresses, 1) || lanesPair(addresses, 2))) {
    cost.groupLanes *= 2;
  }
  for (int first = 0; first < warpLanes; first += cost.groupLanes) {
    const int degree = worstBank(std::span(addresses).subspan(first, cost.groupLanes));
    cost.wavefronts += degree;
    cost.ideal += degree > 0 ? 1 : 0;
    cost.degree = std::max(cost.degree, degree);
  }
  return cost;
}

GlobalCost globalCost(const LaneAddresses& addresses, int width) {
  LaneAddresses sorted = addresses;
  std::ranges::sort(sorted);
  GlobalCost cost;
  int bytes = 0;
  std::int64_t previous = idleLane;
  for (const auto address : sorted) {
    if (address == previous) continue;
    const bool first = previous == idleLane;
    bytes += width;
    cost.sectors += first || address / sectorBytes != previous / sectorBytes ? 1 : 0;
    cost.lines += first || address / lineBytes != previous / lineBytes ? 1 : 0;
    previous = address;
  }
  cost.neededSectors = (bytes + sectorBytes - 1) / sectorBytes;
  return cost;
}

}  // namespace roofline
