#include "app/engine/profile/tracer.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

#include "app/analysis/banks.h"
#include "app/analysis/walk_builder.h"
#include "app/engine/profile/patching.h"
#include "app/engine/profile/trace_log.h"
#include "app/engine/profile/trace_scale.h"
#include "app/engine/profile/walk_arrays.h"

namespace roofline {
namespace {

constexpr double loggedByChance = 1 << 15;
constexpr std::uint32_t capacity = 1 << 18;
constexpr std::uint64_t mostNsPerBlock = 200'000'000;
constexpr int localWordBytes = 4;

bool isGlobal(const LoggedAccess& logged) {
  return logged.kind == LoggedKind::Global || logged.kind == LoggedKind::CopyFrom;
}

WarpAccess decodeAccess(const LoggedAccess& logged, double weight) {
  const bool reads = (logged.flags & SANITIZER_MEMORY_DEVICE_FLAG_READ) != 0;
  const bool writes = (logged.flags & SANITIZER_MEMORY_DEVICE_FLAG_WRITE) != 0;
  WarpAccess access{
      .pc = logged.pc,
      .space = isGlobal(logged) ? Space::Global : Space::Shared,
      .direction = reads ? Direction::Load : Direction::Store,
      .width = static_cast<int>(logged.width),
      .warp = static_cast<int>(logged.warp),
      .copied = logged.kind == LoggedKind::CopyFrom || logged.kind == LoggedKind::CopyTo,
      .weight = weight};
  if (reads && writes) access.direction = Direction::Atomic;
  const bool local = logged.kind == LoggedKind::Local;
  for (int lane = 0; lane < warpLanes; ++lane) {
    auto address = static_cast<std::int64_t>(logged.addresses[lane]);
    // The hardware interleaves the lanes' local memory word by word.
    if (local) address = (address / localWordBytes * warpLanes + lane) * localWordBytes;
    access.addresses[lane] = (logged.lanes >> lane & 1) != 0 ? address : idleLane;
  }
  if (local) {
    access.space = Space::Local;
    access.weight *= std::max(1, access.width / localWordBytes);
    access.width = localWordBytes;
  }
  return access;
}

// Few enough accesses are logged that reading them takes a moment, however long the blocks are.
std::uint32_t chanceFor(const Workbench& bench, const LaunchCounts& counts) {
  constexpr double withoutCounts = 1.0 / 64;
  double accesses = 0;
  for (const ptx::Instruction& each : bench.module.instructions) {
    if (!counts.sampled.empty() && ptx::touchesMemory(each))
      accesses += counts.sampled[each.block].warps;
  }
  const double chance =
      counts.sampled.empty() ? withoutCounts : loggedByChance / std::max(accesses, loggedByChance);
  return static_cast<std::uint32_t>(chance * std::numeric_limits<std::uint32_t>::max());
}

// What was logged by chance also stands for what was not.
std::vector<double> weigh(const std::vector<LoggedAccess>& accesses,
                          const std::vector<std::uint32_t>& executions) {
  std::vector<std::array<std::uint32_t, 2>> logged(executions.size());
  for (const LoggedAccess& access : accesses) ++logged.at(access.counter).at(access.byChance);
  std::vector<double> weights(accesses.size());
  std::ranges::transform(accesses, weights.begin(), [&](const LoggedAccess& access) {
    const auto [first, later] = logged[access.counter];
    const double all = executions[access.counter];
    if (later == 0) return all / first;
    return access.byChance != 0 ? (all - first) / later : 1;
  });
  return weights;
}

// From how many bits of a block's bitmap were never hit.
double countDistinct(const std::vector<std::uint32_t>& bitmaps) {
  constexpr double bits = 32.0 * sectorBitmapWords;
  double distinct = 0;
  for (std::size_t first = 0; first < bitmaps.size(); first += sectorBitmapWords) {
    double empty = bits;
    for (std::size_t i = 0; i < sectorBitmapWords; ++i) empty -= std::popcount(bitmaps[first + i]);
    distinct -= bits * std::log(std::max(empty, 1.0) / bits);
  }
  return distinct;
}

std::vector<double> accessesBySlot(const std::vector<std::uint32_t>& executions,
                                   std::size_t slots) {
  std::vector<double> sums(slots);
  for (std::size_t i = 0; i < executions.size(); ++i)
    sums[i / (executions.size() / slots)] += executions[i];
  return sums;
}

Recording record(const Workbench& bench, PatchedLaunch& launch, const LaunchCounts& counts) {
  const DeviceMemory onGpu(sizeof(TraceLog));
  launch.patch({{SANITIZER_INSTRUCTION_BLOCK_ENTER, "enterBlock"},
                {SANITIZER_INSTRUCTION_SHARED_MEMORY_ACCESS, "accessShared"},
                {SANITIZER_INSTRUCTION_GLOBAL_MEMORY_ACCESS, "accessGlobal"},
                {SANITIZER_INSTRUCTION_LOCAL_MEMORY_ACCESS, "accessLocal"},
                {SANITIZER_INSTRUCTION_MATRIX_MEMORY_ACCESS, "accessMatrix"},
                {SANITIZER_INSTRUCTION_BARRIER, "passBarrier"},
                {SANITIZER_INSTRUCTION_MEMCPY_ASYNC, "copyAsync"}},
               onGpu.get());
  const auto instructions = static_cast<std::uint32_t>(launch.code().bytes / 8);
  const std::size_t counters = counts.sample.size() * instructions * tracedWarpKinds;
  const std::size_t words = counts.sample.size() * sectorBitmapWords;
  const DeviceMemory executions(counters * sizeof(std::uint32_t));
  const DeviceMemory sectors(words * sizeof(std::uint32_t));
  const DeviceMemory accesses(capacity * sizeof(LoggedAccess));
  const DeviceMemory followed(capacity * sizeof(LoggedAccess));
  TraceLog log{.mostNs = mostNsPerBlock,
               .entry = launch.code().entry,
               .instructions = instructions,
               .chance = chanceFor(bench, counts),
               .capacity = capacity,
               .executions = executions.get<std::uint32_t>(),
               .sectors = sectors.get<std::uint32_t>(),
               .accesses = accesses.get<LoggedAccess>(),
               .followed = followed.get<LoggedAccess>()};
  std::ranges::copy(counts.sample.table(), log.sample);
  const auto runFollowing = [&](std::size_t slot) {
    log.followedSlot = static_cast<std::uint32_t>(slot);
    upload(onGpu.get(), log);
    executions.fill(0);
    sectors.fill(0);
    bench.report(Phase::Profiling);
    bench.buffers.poison();
    launch.runEarlierWork();
    launch.run();
    return accessesBySlot(download<std::uint32_t>(executions.get(), counters),
                          counts.sample.size());
  };
  // A third of the way into the grid, a block is clear of the matrix's edges in a picture.
  const std::size_t first = counts.sample.size() / 3;
  if (const std::size_t typical = typicalBlock(runFollowing(first), first); typical != first)
    runFollowing(typical);

  log = onGpu.read<TraceLog>();
  // Some systems accept a patch and never call it. No accesses would then pass for no conflicts.
  const auto accessesInSample = [&](const ptx::Instruction& each) {
    return each.is({"ld", "st"}) && each.has("global") && !counts.sampled.empty() &&
           counts.sampled[each.block].warps > 0;
  };
  if (std::ranges::max(log.deadlineNs) == 0 ||
      (log.count == 0 && std::ranges::any_of(bench.module.instructions, accessesInSample)))
    reportSilentPatch();
  Recording recording{
      .accesses = download<LoggedAccess>(accesses.get(), std::min(log.count, capacity)),
      .distinctSectors = countDistinct(download<std::uint32_t>(sectors.get(), words)),
      .cutShort = log.cutShort != 0,
      .followedSlot = log.followedSlot,
      .followed = download<LoggedAccess>(followed.get(), std::min(log.followedCount, capacity)),
      .followedCutShort = log.followedCutShort != 0 || log.followedCount > capacity};
  recording.weights =
      weigh(recording.accesses, download<std::uint32_t>(executions.get(), counters));
  return recording;
}

std::vector<TraceBuilder::GlobalBuffer> buffersOf(const DeviceBuffers& onGpu) {
  std::vector<TraceBuilder::GlobalBuffer> buffers;
  for (const auto& buffer : onGpu.all()) {
    buffers.push_back({buffer.description.name, reinterpret_cast<std::int64_t>(buffer.array.data),
                       static_cast<std::int64_t>(buffer.bytes())});
  }
  return buffers;
}

// L1 writes through, and keeps what a block has loaded unless the load says otherwise.
double l2BytesOf(const std::vector<TracedInstruction>& instructions, double sampledLoads,
                 double distinct) {
  double loads = 0;
  double uncached = 0;
  double stores = 0;
  for (const auto& [origin, group, oneAddress] : instructions) {
    if (group.space != Space::Global) continue;
    (group.direction == Direction::Load ? loads : stores) += group.cost;
    if (group.direction == Direction::Load && origin != nullptr && ptx::bypassesL1(*origin))
      uncached += group.cost;
  }
  const double missed = sampledLoads > 0 ? loads * std::min(1.0, distinct / sampledLoads) : 0;
  return std::round(std::max(missed, uncached) + stores) * sectorBytes;
}

void addGridBytes(std::vector<WalkArray>& arrays, const Recording& recording, const Scale& scale) {
  std::map<std::pair<int, Direction>, double> sums;
  for (std::size_t i = 0; i < recording.accesses.size(); ++i) {
    const LoggedAccess& logged = recording.accesses[i];
    if (!isGlobal(logged) || !std::has_single_bit(logged.width)) continue;
    const WarpAccess access =
        decodeAccess(logged, recording.weights[i] * scale.ofLanesAt(logged.pc));
    for (const auto address : access.addresses) {
      if (const int array = arrayHolding(arrays, Space::Global, address); array >= 0)
        sums[{array, access.direction}] += access.weight * access.width;
    }
  }
  for (const auto& [key, bytes] : sums)
    arrays[key.first].uses.push_back({.direction = key.second, .gridBytes = std::round(bytes)});
}

BlockWalk walkOf(const Recording& recording, std::vector<WalkArray> arrays, const Launch& launch,
                 const Sample& sample) {
  const auto eventAt = [&](std::size_t i) {
    const LoggedAccess& logged = recording.followed[i];
    return BlockEvents::Event{decodeAccess(logged, 1), logged.kind == LoggedKind::Barrier};
  };
  BlockWalk walk = buildWalk({recording.followed.size(), eventAt, recording.followedCutShort},
                             std::move(arrays));
  const Dim3& grid = launch.grid;
  for (const std::uint64_t entry : sample.table()) {
    if (entry == 0 || entry % (1U << slotBits) != recording.followedSlot) continue;
    const auto block = static_cast<std::int64_t>(entry >> slotBits) - 1;
    walk.block = {block % grid.x, block / grid.x % grid.y, block / grid.x / grid.y};
  }
  walk.gridBlocks = grid.volume();
  walk.threads = static_cast<int>(launch.block.volume());
  return walk;
}

}  // namespace

LaunchTrace traceLaunch(const Workbench& bench, std::size_t launch, const LaunchCounts& counts) {
  constexpr std::size_t accessesPerReport = 1 << 13;
  PatchedLaunch patched(bench.plan, launch, bench.device, bench.buffers.addresses());
  const Recording recording = record(bench, patched, counts);
  const Scale scale(bench, patched, counts, recording);
  TraceBuilder builder(
      {.blockWidth = static_cast<int>(patched.launch().block.x),
       .buffers = buffersOf(bench.buffers),
       .lineOf = [&](std::uint64_t pc) { return patched.lineAt(pc - patched.code().entry); }});
  std::vector<std::size_t> order(recording.accesses.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t i) { return recording.accesses[i].slot; });
  std::size_t begun = 0;
  for (std::size_t done = 0; done < order.size(); ++done) {
    if (done % accessesPerReport == 0) bench.report(Phase::Profiling);
    const LoggedAccess& access = recording.accesses[order[done]];
    for (; begun <= access.slot; ++begun) builder.beginBlock();
    if (!std::has_single_bit(access.width)) continue;  // An operation on a cache moves no data.
    builder.add(decodeAccess(access, recording.weights[order[done]] * scale.at(access.pc)));
  }

  LaunchTrace traced{builder.finish()};
  double sampledLoads = 0;
  for (auto& [pc, group, oneAddress] : builder.instructions()) {
    if (group.space == Space::Global && group.direction == Direction::Load)
      sampledLoads += group.cost / scale.at(pc);
    traced.instructions.push_back({scale.originOf(pc), std::move(group), oneAddress});
  }
  traced.trace.blocksTraced = static_cast<int>(counts.sample.size());
  traced.trace.l2Bytes = l2BytesOf(traced.instructions, sampledLoads, recording.distinctSectors);
  traced.trace.partial = recording.cutShort;
  std::vector<WalkArray> arrays = arraysOf(bench, traced);
  addGridBytes(arrays, recording, scale);
  BlockWalk& walk = traced.trace.walk.emplace(
      walkOf(recording, std::move(arrays), patched.launch(), counts.sample));
  if (bench.plan.program.launches.size() > 1) walk.kernel = patched.launch().kernel;
  return traced;
}

}  // namespace roofline
