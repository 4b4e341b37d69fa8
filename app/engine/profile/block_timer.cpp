#include "app/engine/profile/block_timer.h"

#include <algorithm>
#include <numeric>

#include "app/analysis/timeline.h"
#include "app/engine/ptx/instrument.h"

namespace roofline {
namespace {

// Blocks go to the SMs in turn, so a stride with small factors would miss some of them.
std::int64_t strideFor(const Workbench& bench) {
  constexpr std::int64_t mostRecords = 1 << 20;
  std::int64_t blocks = 1;
  for (const Launch& launch : bench.plan.program.launches)
    blocks = std::max(blocks, launch.grid.volume());
  std::int64_t stride = ceilDiv(blocks, mostRecords);
  while (std::gcd(stride, 30 * bench.device.smCount) > 1) ++stride;
  return stride;
}

// The added code may have changed the number of registers, either way.
std::optional<Executable> matchOccupancy(const Workbench& bench, Code code, std::size_t launch,
                                         const Occupancy& real) {
  code = bench.keepingOccupancy(
      code, [&] { return ptx::withBlockTimes(bench.module, strideFor(bench)); }, launch, real);
  if (!code) return std::nullopt;
  const bool holdsMore = bench.blocksPerSm(code, launch) > real.blocksPerSm &&
                         bench.residentBlocks(real) == real.blocksPerSm;
  const auto plan = holdsMore ? bench.withBlocksPerSm(launch, real, real.blocksPerSm) : bench.plan;
  if (!plan) return std::nullopt;
  return Executable(*plan, code, bench.buffers.addresses());
}

}  // namespace

Code withBlockTimes(const Workbench& bench, const Heartbeat& heartbeat) {
  return withPtx(*bench.code, ptx::withBlockTimes(bench.module, strideFor(bench)), heartbeat);
}

std::optional<Timeline> timeBlocks(const Workbench& bench, const Code& timed, std::size_t launch,
                                   const Occupancy& real) {
  const std::int64_t stride = strideFor(bench);
  const auto recordsOf = [&](const Launch& each) { return ceilDiv(each.grid.volume(), stride); };
  const auto& launches = bench.plan.program.launches;
  const DeviceMemory log(recordsOf(std::ranges::max(launches, {}, recordsOf)) *
                         sizeof(ptx::BlockRecord));
  const auto matched = matchOccupancy(bench, timed, launch, real);
  if (!matched) return std::nullopt;
  const Executable& executable = *matched;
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
