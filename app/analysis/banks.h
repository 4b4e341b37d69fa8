#pragma once

#include "app/model/trace.h"

// What one memory instruction of one warp costs.
namespace roofline {

inline constexpr int bankCount = 32;
inline constexpr int bankBytes = 4;
inline constexpr int sectorBytes = 32;
inline constexpr int lineBytes = 128;

constexpr int bankOf(std::int64_t address) {
  return static_cast<int>(address / bankBytes % bankCount);
}

struct SharedCost {
  int wavefronts = 0;
  int ideal = 0;       // With no conflicts: one for each group that has an active lane.
  int degree = 0;      // The most distinct words that one group wants from one bank.
  int groupLanes = 0;  // How many neighbouring lanes are served together.
};

// Lanes are served in groups that can move 128 bytes, and a group takes as many wavefronts as the
// most distinct words that it wants from one bank. Loads whose lanes pair up move half as much, so
// their groups are twice as large.
SharedCost sharedCost(const LaneAddresses& addresses, int width, Direction direction);

// Whether accesses have bank conflicts, or are scattered over global memory. Lanes that share a few
// words, as in a broadcast, waste sectors without costing much.
bool isWasteful(const AccessGroup& group);

// The least padding of each row that removes the conflicts from all of one array's traced accesses;
// 0 when none does. The array is taken to start at the lowest address that they touch.
int paddingThatHelps(const std::vector<AccessGroup>& accesses, std::int64_t rowBytes,
                     int elementBytes);

// The distance between the addresses of the first four lanes, if it is even; otherwise 0.
std::int64_t strideOf(const LaneAddresses& addresses);

struct GlobalCost {
  int sectors = 0;
  int neededSectors = 0;  // If the same bytes lay side by side.
  int lines = 0;
  int wavefronts = 0;  // L1 has shared memory's banks, and looks up four lines at a time.
};

GlobalCost globalCost(const LaneAddresses& addresses, int width);

}  // namespace roofline
