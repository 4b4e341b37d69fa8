#include "app/engine/gpu/tracer.h"

#include <sanitizer.h>

#include "app/core/format.h"
#include "app/core/trace_builder.h"
#include "app/engine/gpu/problem.h"
#include "app/engine/gpu/source_lines.h"
#include "app/engine/gpu/trace_log.h"

namespace roofline {

// trace_patch.cu as a fat binary.
const std::map<std::string, std::string_view>& embeddedPatch();

namespace {

constexpr std::uint32_t usualAccesses = 1 << 18;
constexpr std::uint32_t mostAccesses = 1 << 21;
constexpr std::uint32_t accessesPerCopy = 1 << 14;

void check(SanitizerResult status) {
  if (status == SANITIZER_SUCCESS) return;
  const char* name = nullptr;
  if (sanitizerGetResultString(status, &name) != SANITIZER_SUCCESS) name = "unknown error";
  throw Refusal(phrase("CUDA's Sanitizer API cannot trace on this system (%1).", name));
}

SanitizerResult subscription = SANITIZER_ERROR_NOT_INITIALIZED;

void patch(const LoadedKernel& kernel) {
  static std::map<CUcontext, bool> patchesLoaded;
  if (bool& loaded = patchesLoaded[currentContext()]; !loaded) {
    // A copy, because the driver needs the image aligned.
    static const std::string image(embeddedPatch().begin()->second);
    check(sanitizerAddPatches(image.data(), currentContext()));
    loaded = true;
  }
  for (const auto& [instruction, callback] :
       {std::pair(SANITIZER_INSTRUCTION_BLOCK_ENTER, "enterBlock"),
        std::pair(SANITIZER_INSTRUCTION_SHARED_MEMORY_ACCESS, "accessShared"),
        std::pair(SANITIZER_INSTRUCTION_GLOBAL_MEMORY_ACCESS, "accessGlobal"),
        std::pair(SANITIZER_INSTRUCTION_MATRIX_MEMORY_ACCESS, "accessMatrix"),
        std::pair(SANITIZER_INSTRUCTION_MEMCPY_ASYNC, "copyAsync")}) {
    check(sanitizerPatchInstructions(instruction, kernel.module(), callback));
  }
  check(sanitizerPatchModule(kernel.module()));
}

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
      roofline::check(cudaMemcpy(staging_.data(), accesses_.get<LoggedAccess>() + first,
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
    roofline::check(cudaMemcpy(log_.get(), &log, sizeof log, cudaMemcpyHostToDevice),
                    "starting the trace");
    launch_();
    return log_.read<TraceLog>().count;
  }

  Launch launch_;
  DeviceMemory log_{sizeof(TraceLog)};
  DeviceMemory accesses_{usualAccesses * sizeof(LoggedAccess)};
  std::vector<LoggedAccess> staging_;
};

std::vector<TraceBuilder::GlobalBuffer> buffersOf(const Problem& problem, const Plan& plan) {
  std::vector<TraceBuilder::GlobalBuffer> buffers;
  const auto add = [&](const std::string& name, const void* start, std::size_t bytes) {
    buffers.push_back(
        {name, reinterpret_cast<std::int64_t>(start), static_cast<std::int64_t>(bytes)});
  };
  for (std::size_t i = 0; i < plan.inputs.size(); ++i) {
    add(plan.inputs[i].name, problem.input(i), problem.inputBytes(i));
  }
  add(plan.output.name, problem.operands().output, problem.outputBytes());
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

void enableTracing() {
  // Subscribed for the life of the process. A failure is reported by the first trace.
  Sanitizer_SubscriberHandle subscriber = nullptr;
  subscription = sanitizerSubscribe(
      &subscriber, [](void*, Sanitizer_CallbackDomain, Sanitizer_CallbackId, const void*) {},
      nullptr);
}

Trace traceKernel(const Job& job, const Report& report) {
  if (job.step().runner != Runner::Nvrtc) {
    throw Refusal(phrase("Only kernels that are compiled from the source shown can be traced."));
  }
  check(subscription);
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
  patch(*kernel);
  std::uint64_t entry = 0;
  std::uint64_t codeBytes = 0;
  check(sanitizerGetFunctionPcAndSize(kernel->module(), compiled->symbol.c_str(), &entry,
                                      &codeBytes));

  const SourceLines lines(*compiled, job.source());
  TraceBuilder builder({.blockWidth = static_cast<int>(plan.block.x),
                        .buffers = buffersOf(problem, plan),
                        .lineOf = [&](std::uint64_t pc) { return lines.lineAt(pc - entry); }});
  BlockRecorder recorder(*kernel, launch);
  for (const auto& block : sampleBlocks(plan.grid.x, plan.grid.y * plan.grid.z)) {
    recorder.record(block, builder, report);
  }
  return builder.finish();
}

}  // namespace roofline
