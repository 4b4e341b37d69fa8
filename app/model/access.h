#pragma once

#include <cstdint>

#include "app/base/names.h"

namespace roofline {

enum class Space { Shared, Global, Local };
template <>
struct Names<Space> {
  static constexpr std::array values{"shared", "global", "local"};
};

enum class Direction { Load, Store, Atomic };
template <>
struct Names<Direction> {
  static constexpr std::array values{"load", "store", "atomic"};
};

inline constexpr int warpLanes = 32;
inline constexpr std::int64_t idleLane = -1;
// The byte address of each lane of a warp, or idleLane.
using LaneAddresses = std::array<std::int64_t, warpLanes>;

constexpr LaneAddresses shifted(LaneAddresses lanes, std::int64_t offset) {
  for (auto& address : lanes) {
    if (address != idleLane) address += offset;
  }
  return lanes;
}

// idleLane when no lane is active.
constexpr std::int64_t lowestActive(const LaneAddresses& lanes) {
  std::int64_t lowest = idleLane;
  for (const auto address : lanes) {
    if (address != idleLane && (lowest == idleLane || address < lowest)) lowest = address;
  }
  return lowest;
}

}  // namespace roofline
