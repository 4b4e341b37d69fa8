#include "app/engine/profile/tracer.h"

#include "app/analysis/trace_builder.h"
#include "app/base/format.h"
#include "app/engine/compile/signature.h"
#include "app/engine/cuda/buffers.h"
#include "app/engine/profile/patching.h"
#include "app/engine/profile/trace_log.h"

namespace roofline {
namespace {

constexpr std::uint32_t usualAccesses = 1 << 18;
constexpr std::uint32_t mostAccesses = 1 << 21;
constexpr std::uint32_t accessesPerCopy = 1 << 14;

WarpAccess decodeAccess(const LoggedAccess& logged) {
  const bool reads = (logged.flags & SANITIZER_MEMORY_DEVICE_FLAG_READ) != 0;
  const bool writes = (logged.flags & SANITIZER_MEMORY_DEVICE_FLAG_WRITE) != 0;
  WarpAccess access{.pc = logged.pc,
                    .space = logged.kind == LoggedKind::Global ? Space::Global : Space::Shared,
                    .direction = reads ? Direction::Load : Direction::Store,
                    .width = static_cast<int>(logged.width),
                    .warp = static_cast<int>(logged.warp)};
  if (reads && writes) access.direction = Direction::Atomic;
  for (int lane = 0; lane < warpLanes; ++lane) {
    access.addresses[lane] = (logged.lanes >> lane & 1) != 0
                                 ? static_cast<std::int64_t>(logged.addresses[lane])
                                 : idleLane;
  }
  return access;
}

// Runs one block at a time and hands its accesses to the builder.
class BlockRecorder {
 public:
  explicit BlockRecorder(PatchedLaunch& launch) : launch_(launch) {
    launch.patch({{SANITIZER_INSTRUCTION_BLOCK_ENTER, "enterBlock"},
                  {SANITIZER_INSTRUCTION_SHARED_MEMORY_ACCESS, "accessShared"},
                  {SANITIZER_INSTRUCTION_GLOBAL_MEMORY_ACCESS, "accessGlobal"},
                  {SANITIZER_INSTRUCTION_MATRIX_MEMORY_ACCESS, "accessMatrix"},
                  {SANITIZER_INSTRUCTION_MEMCPY_ASYNC, "copyAsync"}},
                 log_.get());
    launch.runEarlierWork();
  }

  void record(const SampledBlock& block, TraceBuilder& builder, const ProgressCallback& report) {
    std::uint32_t count = run(block);
    if (count > mostAccesses) {
      throw Error(
          phrase("One block makes %1 memory accesses, and a trace holds %2. Choose a "
                 "smaller size.",
                 formatCount(count), formatCount(mostAccesses)));
    }
    if (count > capacity()) {
      accesses_ = DeviceMemory(count * sizeof(LoggedAccess));
      count = std::min(count, run(block));
    }
    builder.beginBlock(block.weight);
    for (std::uint32_t first = 0; first < count; first += accessesPerCopy) {
      report(Phase::Profiling);
      staging_.resize(std::min(accessesPerCopy, count - first));
      check(cudaMemcpy(staging_.data(), accesses_.get<LoggedAccess>() + first,
                       staging_.size() * sizeof(LoggedAccess), cudaMemcpyDeviceToHost),
            "reading the trace");
      for (const auto& logged : staging_) builder.add(decodeAccess(logged));
    }
  }

 private:
  std::uint32_t capacity() const { return accesses_.bytes() / sizeof(LoggedAccess); }

  std::uint32_t run(const SampledBlock& block) {
    const TraceLog log{static_cast<std::uint32_t>(block.column),
                       static_cast<std::uint32_t>(block.row), capacity(), 0,
                       accesses_.get<LoggedAccess>()};
    check(cudaMemcpy(log_.get(), &log, sizeof log, cudaMemcpyHostToDevice), "starting the trace");
    launch_.run();
    return log_.read<TraceLog>().count;
  }

  const PatchedLaunch& launch_;
  DeviceMemory log_{sizeof(TraceLog)};
  DeviceMemory accesses_{usualAccesses * sizeof(LoggedAccess)};
  std::vector<LoggedAccess> staging_;
};

std::vector<TraceBuilder::GlobalBuffer> buffersOf(const DeviceBuffers& onGpu) {
  std::vector<TraceBuilder::GlobalBuffer> buffers;
  for (const auto& buffer : onGpu.all()) {
    buffers.push_back({buffer.description.name, reinterpret_cast<std::int64_t>(buffer.array.data),
                       static_cast<std::int64_t>(buffer.bytes())});
  }
  return buffers;
}

// These move data without per-lane addresses.
std::vector<std::string> untracedKinds(const std::string& ptx) {
  std::vector<std::string> kinds;
  if (ptx.find("cp.async.bulk") != std::string::npos) kinds.emplace_back("TMA");
  if (ptx.find("wgmma.mma_async") != std::string::npos) kinds.emplace_back("wgmma");
  return kinds;
}

Trace traceLaunch(PatchedLaunch launch, const DeviceBuffers& buffers,
                  const ProgressCallback& report) {
  BlockRecorder recorder(launch);
  TraceBuilder builder(
      {.blockWidth = static_cast<int>(launch.launch().block.x),
       .buffers = buffersOf(buffers),
       .lineOf = [&](std::uint64_t pc) { return launch.lineAt(pc - launch.code().entry); }});
  const Dim3& grid = launch.launch().grid;
  for (const auto& block : sampleBlocks(grid.x, grid.y * grid.z))
    recorder.record(block, builder, report);
  return builder.finish();
}

}  // namespace

Trace traceKernel(const Plan& plan, const Device& device, const ProgressCallback& report) {
  if (plan.baseline)
    throw Error(phrase("Only kernels that are compiled from the source shown can be traced."));
  report(Phase::Profiling);
  Trace trace{.untraced = untracedKinds(compileChecked(plan, device)->ptx)};
  if (!trace.untraced.empty()) return trace;

  report(Phase::Profiling);
  const DeviceBuffers buffers(plan.buffers);
  for (std::size_t i = 0; i < plan.program.launches.size(); ++i) {
    const Trace part = traceLaunch({plan, i, device, buffers.addresses()}, buffers, report);
    trace.blocksTraced += part.blocksTraced;
    trace.sharedLoadWavefronts += part.sharedLoadWavefronts;
    trace.groups.insert(trace.groups.end(), part.groups.begin(), part.groups.end());
  }
  return trace;
}

}  // namespace roofline
