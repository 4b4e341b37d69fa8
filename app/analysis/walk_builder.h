#pragma once

#include "app/analysis/trace_builder.h"

namespace roofline {

// All that one block did, each warp's part in order.
struct BlockEvents {
  struct Event {
    WarpAccess access;  // Of a barrier, only the warp and which lanes are idle count.
    bool isBarrier = false;
  };
  std::size_t count = 0;
  std::function<Event(std::size_t)> at;
  bool cutShort = false;  // The block went on after the last of them.
};

// The index of the array that holds an address; -1 when none does.
int arrayHolding(const std::vector<WalkArray>& arrays, Space space, std::int64_t address);

// The arrays come with their real addresses as `start`, and with the grid's bytes in `uses`. Those
// that neither the block nor the grid touches are dropped.
BlockWalk buildWalk(const BlockEvents& events, std::vector<WalkArray> arrays);

// Which of some blocks to follow, by how many accesses each made: `preferred`, unless it lies at an
// edge or is idle.
std::size_t typicalBlock(const std::vector<double>& accesses, std::size_t preferred);

}  // namespace roofline
