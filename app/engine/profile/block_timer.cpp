#include "app/engine/profile/block_timer.h"

#include <algorithm>

#include "app/analysis/timeline.h"
#include "app/engine/ptx/instrument.h"

namespace roofline {
namespace {

// Odd, so that no column of a grid is favoured.
std::int64_t strideFor(const Plan& plan) {
  constexpr std::int64_t mostRecords = 1 << 20;
  std::int64_t blocks = 1;
  for (const Launch& launch : plan.program.launches)
    blocks = std::max(blocks, launch.grid.volume());
  return ceilDiv(blocks, mostRecords) | 1;
}

}  // namespace

Code withBlockTimes(const Workbench& bench, const Heartbeat& heartbeat) {
  return withPtx(*bench.code, ptx::withBlockTimes(bench.module, strideFor(bench.plan)), heartbeat);
}

std::optional<Timeline> timeBlocks(const Workbench& bench, const Code& timed, std::size_t launch) {
  const std::int64_t stride = strideFor(bench.plan);
  const auto recordsOf = [&](const Launch& each) { return ceilDiv(each.grid.volume(), stride); };
  const auto& launches = bench.plan.program.launches;
  const DeviceMemory log(recordsOf(std::ranges::max(launches, {}, recordsOf)) *
                         sizeof(ptx::BlockRecord));
  const Executable executable(bench.plan, timed, bench.buffers.addresses());
  upload(executable.module().variable(ptx::blockLogName), log.get());
  bench.buffers.poison();
  executable.runUpTo(launch);
  log.fill(0);
  bench.timer.flushL2();
  executable.runLaunch(launch);

  const auto records = download<ptx::BlockRecord>(log.get(), recordsOf(launches.at(launch)));
  std::vector<BlockStay> stays(records.size());
  std::ranges::transform(records, stays.begin(), [](const ptx::BlockRecord& record) {
    return BlockStay{record.startNs, record.endNs, record.sm, record.startClock, record.endClock};
  });
  return timelineOf(stays, stride, bench.device.smCount);
}

}  // namespace roofline
