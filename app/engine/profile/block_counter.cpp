#include "app/engine/profile/block_counter.h"

#include <algorithm>

#include "app/analysis/trace_builder.h"
#include "app/base/format.h"

namespace roofline {

bool Sample::add(std::int64_t block) {
  std::uint64_t& entry = table_.at(block % sampleTableSize);
  if (entry != 0 || size_ == mostBlocks) return false;
  entry = static_cast<std::uint64_t>(block + 1) << slotBits | size_++;
  return true;
}

Sample spreadSample(const ptx::Module& module, const Launch& launch) {
  const auto accesses = std::ranges::count_if(module.instructions, ptx::touchesMemory);
  const auto count = static_cast<int>(std::clamp<std::int64_t>(2000 / (accesses + 1), 6, 24));
  Sample sample;
  for (const std::int64_t block : spreadBlocks(launch.grid.volume(), count)) sample.add(block);
  return sample;
}

void requireCountable(double runMs, const Device& device, double launchLimitMs) {
  constexpr double slowdown = 8;
  const double limitMs = device.watchdog ? watchdogLimitMs : launchLimitMs;
  if (runMs * slowdown <= limitMs) return;
  throw Error(
      phrase("Counting can slow a kernel down eight times, and one launch may take %1 s. Choose a "
             "smaller size.",
             formatNumber(limitMs / 1000)));
}

BlockCounter::BlockCounter(const Workbench& bench, const Plan& plan, Code code,
                           std::size_t basicBlocks)
    : bench_(bench),
      executable_(plan, std::move(code), bench.buffers.addresses()),
      basicBlocks_(basicBlocks) {}

void BlockCounter::start(const ptx::CountingControl& control) const {
  bench_.report(Phase::Profiling);
  upload(executable_.module().variable(ptx::controlName), control);
  check(cudaMemsetAsync(executable_.module().variable(ptx::countersName), 0,
                        (ptx::counterRows + 1) * basicBlocks_ * sizeof(ptx::Counter)),
        "starting to count");
}

std::vector<ptx::Counter> BlockCounter::countLaunch(std::size_t launch,
                                                    const ptx::CountingControl& control) const {
  bench_.buffers.poison();
  start({});
  executable_.runUpTo(launch);
  start(control);
  executable_.runLaunch(launch);
  return download<ptx::Counter>(executable_.module().variable(ptx::countersName),
                                (ptx::counterRows + 1) * basicBlocks_);
}

ptx::BlockCounts BlockCounter::sumOf(const std::vector<ptx::Counter>& counters,
                                     std::size_t rows) const {
  ptx::BlockCounts sums(basicBlocks_);
  for (std::size_t i = 0; i < rows * basicBlocks_; ++i) {
    sums[i % basicBlocks_].warps += static_cast<double>(counters[i].warps);
    sums[i % basicBlocks_].lanes +=
        static_cast<double>(counters[i].warps * warpLanes - counters[i].idleLanes);
  }
  return sums;
}

ptx::BlockCounts BlockCounter::countGrid(std::size_t launch) const {
  return sumOf(countLaunch(launch, {.wholeGrid = 1}), ptx::counterRows);
}

LaunchCounts BlockCounter::count(std::size_t launch) const {
  LaunchCounts counts{spreadSample(bench_.module, bench_.plan.program.launches.at(launch))};
  const auto counters = countLaunch(launch, {.wholeGrid = 1, .sample = counts.sample.table()});
  counts.grid = sumOf(counters, ptx::counterRows);
  counts.sampled = sumOf(counters, 1);

  std::vector<std::size_t> missed;
  for (const ptx::Instruction& each : bench_.module.instructions) {
    if (ptx::touchesMemory(each) && counts.grid[each.block].warps > 0 &&
        counts.sampled[each.block].warps == 0)
      missed.push_back(each.block);
  }
  if (missed.empty()) return counts;
  std::ranges::stable_sort(missed, std::greater{},
                           [&](std::size_t block) { return counts.grid[block].warps; });
  const auto witnesses = countLaunch(launch, {.witnesses = 1});
  for (const std::size_t block : missed) {
    const std::uint64_t noted = witnesses[ptx::counterRows * basicBlocks_ + block].warps;
    if (noted > 0) counts.sample.add(static_cast<std::int64_t>(noted - 1));
  }
  counts.sampled = sumOf(countLaunch(launch, {.sample = counts.sample.table()}), 1);
  return counts;
}

std::optional<ptx::BlockCounts> BlockCounter::countSample(const Sample& sample,
                                                          double mostMs) const {
  bench_.buffers.poison();
  start({.mostClocks = static_cast<std::uint64_t>(mostMs * bench_.device.smClockKhz),
         .sample = sample.table()});
  executable_();
  const LoadedModule& module = executable_.module();
  if (download<ptx::CountingControl>(module.variable(ptx::controlName), 1).front().expired != 0)
    return std::nullopt;
  return sumOf(download<ptx::Counter>(module.variable(ptx::countersName), basicBlocks_), 1);
}

}  // namespace roofline
