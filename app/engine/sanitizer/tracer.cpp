#include "app/engine/sanitizer/tracer.h"

#include "app/core/format.h"
#include "app/core/trace_builder.h"
#include "app/engine/gpu/problem.h"
#include "app/engine/gpu/source_lines.h"
#include "app/engine/sanitizer/patching.h"
#include "app/engine/sanitizer/trace_log.h"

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
  BlockRecorder(const LoadedKernel& kernel, Launch launch) : launch_(std::move(launch)) {
    check(sanitizerSetCallbackData(kernel.function(), log_.get()));
  }

  void record(const SampledBlock& block, TraceBuilder& builder, const Report& report) {
    std::uint32_t count = run(block);
    if (count > mostAccesses) {
      throw Refusal(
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
      report(Stage::Profiling);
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
    launch_();
    return log_.read<TraceLog>().count;
  }

  Launch launch_;
  DeviceMemory log_{sizeof(TraceLog)};
  DeviceMemory accesses_{usualAccesses * sizeof(LoggedAccess)};
  std::vector<LoggedAccess> staging_;
};

std::vector<TraceBuilder::GlobalBuffer> buffersOf(const Problem& problem) {
  std::vector<TraceBuilder::GlobalBuffer> buffers;
  for (const auto& buffer : problem.buffers()) {
    buffers.push_back({buffer.name, reinterpret_cast<std::int64_t>(buffer.array.data),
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

}  // namespace

Trace traceKernel(const Job& job, const Report& report) {
  if (job.step().runner != Runner::Nvrtc) {
    throw Refusal(phrase("Only kernels that are compiled from the source shown can be traced."));
  }
  report(Stage::Profiling);
  const auto compiled = job.compiled();
  const Plan& plan = job.plan();
  if (auto kinds = untracedKinds(compiled->ptx); !kinds.empty()) {
    return {.untraced = std::move(kinds)};
  }

  report(Stage::Profiling);
  const Problem problem(job.settings(), plan, /*withReference=*/false);
  std::shared_ptr<LoadedKernel> kernel;
  const Launch launch = job.prepare(problem.operands(), &kernel);
  const CodeRange code = patch(*kernel, *compiled,
                               {{SANITIZER_INSTRUCTION_BLOCK_ENTER, "enterBlock"},
                                {SANITIZER_INSTRUCTION_SHARED_MEMORY_ACCESS, "accessShared"},
                                {SANITIZER_INSTRUCTION_GLOBAL_MEMORY_ACCESS, "accessGlobal"},
                                {SANITIZER_INSTRUCTION_MATRIX_MEMORY_ACCESS, "accessMatrix"},
                                {SANITIZER_INSTRUCTION_MEMCPY_ASYNC, "copyAsync"}});

  const SourceLines lines(*compiled, job.source());
  TraceBuilder builder({.blockWidth = static_cast<int>(plan.block.x),
                        .buffers = buffersOf(problem),
                        .lineOf = [&](std::uint64_t pc) { return lines.lineAt(pc - code.entry); }});
  BlockRecorder recorder(*kernel, launch);
  for (const auto& block : sampleBlocks(plan.grid.x, plan.grid.y * plan.grid.z)) {
    recorder.record(block, builder, report);
  }
  return builder.finish();
}

}  // namespace roofline
