#pragma once

#include "app/engine/profile/workbench.h"
#include "app/engine/ptx/instrument.h"
#include "app/engine/ptx/operations.h"

namespace roofline {

// A few blocks of a grid, in a form that code inside the kernel can look up.
class Sample {
 public:
  static constexpr std::size_t mostBlocks = 40;

  // False when there is no room for it.
  bool add(std::int64_t block);
  std::size_t size() const { return size_; }
  const std::array<std::uint64_t, sampleTableSize>& table() const { return table_; }

 private:
  std::array<std::uint64_t, sampleTableSize> table_{};
  std::size_t size_ = 0;
};

// Fewer blocks for a kernel with many memory instructions, since each is logged for each block.
Sample spreadSample(const ptx::Module& module, const Launch& launch);

// How often each basic block ran in one launch: in the whole grid, and in the sample alone.
struct LaunchCounts {
  Sample sample;
  ptx::BlockCounts grid, sampled;
};

// Throws Error for a kernel that would take too long with its counters.
void requireCountable(double runMs, const Device& device, double launchLimitMs);

// Runs code from ptx::withCounters.
class BlockCounter {
 public:
  BlockCounter(const Workbench& bench, const Plan& plan, Code code, std::size_t basicBlocks);

  // The sample grows until it reaches every memory instruction that the grid does.
  LaunchCounts count(std::size_t launch) const;
  ptx::BlockCounts countGrid(std::size_t launch) const;
  // Over a whole run. Empty when a block of a guarded kernel took longer than `mostMs`.
  std::optional<ptx::BlockCounts> countSample(const Sample& sample, double mostMs) const;

 private:
  void start(const ptx::CountingControl& control) const;
  std::vector<ptx::Counter> countLaunch(std::size_t launch,
                                        const ptx::CountingControl& control) const;
  ptx::BlockCounts sumOf(const std::vector<ptx::Counter>& counters, std::size_t rows) const;

  const Workbench& bench_;
  Executable executable_;
  std::size_t basicBlocks_;
};

}  // namespace roofline
