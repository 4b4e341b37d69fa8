#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "app/model/block_walk.h"

namespace roofline {

// The instructions of one source line that reach one array in the same way. Totals are derived for
// the whole grid. Cost is in wavefronts for shared memory and in sectors otherwise.
struct AccessGroup {
  Space space = Space::Shared;
  Direction direction = Direction::Load;
  int width = 0;      // Bytes per lane.
  int line = 0;       // In the step's source; 0 when it is not known.
  int token = 0;      // The number of that line's first token, which no change to a comment moves.
  std::string array;  // A global buffer's name; empty for shared memory.
  int instructions = 0;  // How often the compiler repeated it.
  double executed = 0;   // By whole warps.
  double cost = 0;
  double idealCost = 0;
  double wavefronts = 0;       // On the L1/shared pipe, for either space.
  std::int64_t tileStart = 0;  // The shared bytes that it and its neighbours touch.
  std::int64_t tileBytes = 0;
  std::int64_t rowBytes = 0;  // Inferred from the distance between threads' addresses.
  // The first executions by one warp: each is a pattern's index and an offset to add to it.
  std::vector<LaneAddresses> patterns;
  std::vector<std::array<std::int64_t, 2>> repeats;

  LaneAddresses addresses(std::size_t repeat) const;
  bool operator==(const AccessGroup&) const = default;
};

// The memory accesses that a compiled kernel issued.
struct Trace {
  std::string result;
  int blocksTraced = 0;
  double sharedLoadWavefronts = 0;
  double l2Bytes = 0;    // Each sector that a block loads once, and all that it stores.
  bool partial = false;  // The blocks were too long, so only their start was traced.
  std::vector<AccessGroup> groups;
  std::vector<std::string> untraced;  // Kinds of access in the kernel that the trace cannot see.
  std::optional<BlockWalk> walk;

  // Sums a field over the groups that match; an empty filter matches all.
  double total(double AccessGroup::*field, std::optional<Space> space = {},
               std::optional<Direction> direction = {}) const;
  bool operator==(const Trace&) const = default;
};

}  // namespace roofline
