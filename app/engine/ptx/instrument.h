#pragma once

#include <array>

#include "app/engine/ptx/module.h"
#include "app/engine/ptx/sample_table.h"

namespace roofline::ptx {

// Added code needs registers, and the largest block must still fit.
void keepLaunchable(const Module& module, const Function& function, Edits& edits);

// The variable through which the host steers a counting kernel.
inline constexpr const char* controlName = "roofline_control";
struct CountingControl {
  std::uint64_t wholeGrid = 0;   // If 0, only the sample's blocks count.
  std::uint64_t witnesses = 0;   // If 1, each basic block notes some block that reaches it.
  std::uint64_t mostClocks = 0;  // For one block of a guarded kernel.
  std::uint64_t expired = 0;     // Set by the first block that takes longer; then all exit.
  std::array<std::uint64_t, sampleTableSize> sample{};
};

// The counters have a row for the sample, then rows that the SMs share, then one of witnesses. A
// row has an entry for each basic block.
inline constexpr const char* countersName = "roofline_counters";
inline constexpr std::size_t counterRows = 129;
struct Counter {
  std::uint64_t warps = 0;  // In the last row, a block's number plus one.
  std::uint64_t idleLanes = 0;
};

// Counts the warps that enter each basic block. A guarded kernel cannot loop for ever.
std::string withCounters(const Module& module, bool guarded);

// The variable that holds the address of an array of these.
inline constexpr const char* blockLogName = "roofline_block_log";
struct BlockRecord {
  std::uint64_t startNs, endNs;
  std::uint32_t sm, startClock, endClock, unused;
};

// Notes when each `stride`th block starts and ends.
std::string withBlockTimes(const Module& module, std::int64_t stride);

}  // namespace roofline::ptx
