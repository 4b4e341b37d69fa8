#include "app/analysis/banks.h"

#include <algorithm>
#include <limits>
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

struct PaddedCost {
  double wavefronts = 0;
  bool conflictFree = true;
};

// Accesses wider than `mostWidth` are split.
PaddedCost costWithPadding(const std::vector<AccessGroup>& accesses, std::int64_t rowBytes,
                           int padding, int mostWidth) {
  std::int64_t start = std::numeric_limits<std::int64_t>::max();
  for (const AccessGroup& group : accesses) {
    for (const auto& repeat : group.repeats) start = std::min(start, repeat[1]);
  }
  double wavefronts = 0;
  double ideal = 0;
  for (const AccessGroup& group : accesses) {
    const int width = std::min(group.width, mostWidth);
    const double weight =
        group.executed * group.width / width / static_cast<double>(group.repeats.size());
    for (std::size_t repeat = 0; repeat < group.repeats.size(); ++repeat) {
      LaneAddresses lanes = group.addresses(repeat);
      for (auto& address : lanes) {
        if (address != idleLane) address += (address - start) / rowBytes * padding;
      }
      const SharedCost each = sharedCost(lanes, width, group.direction);
      wavefronts += weight * each.wavefronts;
      ideal += weight * each.ideal;
    }
  }
  return {wavefronts, wavefronts <= 1.02 * ideal};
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

bool isWasteful(const AccessGroup& group) {
  if (group.space == Space::Shared) return group.cost >= 1.2 * group.idealCost;
  return group.space == Space::Global && group.cost >= 1.8 * group.idealCost &&
         group.cost - group.idealCost >= 3.5 * group.executed;
}

int paddingThatHelps(const std::vector<AccessGroup>& accesses, std::int64_t rowBytes,
                     int elementBytes) {
  constexpr int mostSteps = 8;
  if (rowBytes <= 0) return 0;
  int widest = elementBytes;
  for (const AccessGroup& group : accesses) widest = std::max(widest, group.width);
  const PaddedCost now = costWithPadding(accesses, rowBytes, 0, widest);
  if (now.conflictFree) return 0;
  // Padding that breaks the alignment of wide accesses splits them, so it must gain much more.
  for (const int width : {widest, elementBytes}) {
    for (int padding = width; padding <= mostSteps * width; padding += width) {
      const PaddedCost padded = costWithPadding(accesses, rowBytes, padding, width);
      if (padded.conflictFree && (width == widest || padded.wavefronts < now.wavefronts / 2))
        return padding;
    }
  }
  return 0;
}

std::int64_t strideOf(const LaneAddresses& addresses) {
  const std::int64_t step = addresses[1] - addresses[0];
  const bool even = addresses[2] == addresses[1] + step && addresses[3] == addresses[2] + step;
  return addresses[0] != idleLane && step > 0 && even ? step : 0;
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
  constexpr int linesPerWavefront = 4;
  cost.wavefronts = std::max(sharedCost(addresses, width, Direction::Store).wavefronts,
                             (cost.lines + linesPerWavefront - 1) / linesPerWavefront);
  cost.neededSectors = (bytes + sectorBytes - 1) / sectorBytes;
  return cost;
}

}  // namespace roofline
