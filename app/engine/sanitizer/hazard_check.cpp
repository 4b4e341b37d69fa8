#include "app/engine/sanitizer/hazard_check.h"

#include <regex>
#include <thread>

#include "app/core/format.h"
#include "app/engine/gpu/bench.h"
#include "app/engine/gpu/source_lines.h"
#include "app/engine/sanitizer/hazard_report.h"
#include "app/engine/sanitizer/patching.h"
#include "app/engine/sanitizer/tracer.h"

namespace roofline {
namespace {

using hazard::Log;
using hazard::Word;
using Clock = std::chrono::steady_clock;

// Wide, so that an access many rows past one buffer does not land in the next.
constexpr std::size_t guardBytes = 32 << 20;
constexpr std::size_t mostShadowBytes = 512 << 20;
constexpr Word allFinished = ~Word{0};

double millisecondsSince(Clock::time_point start) {
  return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

bool uses(const std::string& ptx, const char* pattern) {
  return std::regex_search(ptx, std::regex(pattern));
}

template <typename T>
DeviceMemory upload(const std::vector<T>& values) {
  DeviceMemory memory(values.size() * sizeof(T));
  check(cudaMemcpy(memory.get(), values.data(), memory.bytes(), cudaMemcpyHostToDevice),
        "starting the hazard check");
  return memory;
}

// Adds the kernel's __device__ variables. False when it may have memory that cannot be found.
bool addOwnMemory(std::vector<hazard::Range>& ranges, const LoadedKernel& kernel,
                  const std::string& ptx) {
  static const std::regex variable(R"(\n(?:\.\w+ )?\.global (?:\.[\w(). ]{1,60} )([\w$]{1,2000}))");
  bool allFound = !uses(ptx, R"(\bmalloc\b)");
  for (std::sregex_iterator found(ptx.begin(), ptx.end(), variable), end; found != end; ++found) {
    const std::string name = (*found)[1];
    if (ptx.find(name) == ptx.rfind(name))
      continue;  // libcu++ declares hundreds that nothing uses.
    CUdeviceptr start = 0;
    std::size_t bytes = 0;
    const CUresult status =
        DRIVER(cuModuleGetGlobal)(&start, &bytes, kernel.module(), name.c_str());
    if (status == CUDA_ERROR_NOT_FOUND) {
      allFound = false;
      continue;
    }
    check(status, "finding the kernel's variables");
    ranges.push_back({start, bytes});
  }
  return allFound;
}

// Reads and writes GPU memory while a kernel runs.
class SideStream {
 public:
  SideStream() {
    cudaStream_t stream = nullptr;
    check(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking), "making a stream");
    stream_.reset(stream);
  }
  void copy(unsigned* to, const unsigned* from) const {
    check(cudaMemcpyAsync(to, from, sizeof *to, cudaMemcpyDefault, stream_.get()),
          "watching the kernel");
    check(cudaStreamSynchronize(stream_.get()), "watching the kernel");
  }

 private:
  Owned<cudaStream_t, cudaStreamDestroy> stream_;
};

// The patched kernel, with the memory in which its accesses are followed.
class WatchedKernel {
 public:
  WatchedKernel(const Job& job, const Problem& problem, bool followsBarriers)
      : job_(job), problem_(problem), launch_(job.prepare(problem.operands(), &kernel_)) {
    const Occupancy occupancy = kernel_->occupancy(job.plan());
    watch_.log = log_.get<Log>();
    watch_.racesWatched = followsBarriers && occupancy.sharedBytes > 0;
    watch_.compareAndSwap = uses(job.compiled()->ptx, R"(\batom[.\w]{0,40}\.cas\.)");
    findLines(patch(*kernel_, *job.compiled(), callbacks()));
    findRanges();
    check(sanitizerSetCallbackData(kernel_->function(), onGpu_.get()));

    int reserved = 0;
    check(cudaDeviceGetAttribute(&reserved, cudaDevAttrReservedSharedMemoryPerBlock,
                                 currentOrdinal()),
          "querying the device");
    watch_.sharedBytes = reserved + occupancy.sharedBytes;
    // With twice the slots that can be in use, a block seldom waits for one.
    wantedSlots_ = std::clamp<std::int64_t>(2LL * occupancy.blocksPerSm * job.device().smCount, 1,
                                            occupancy.gridBlocks);
    makeShadow(sizeof(float));
  }

  // Runs the blocks from `firstBlock` on, and stops them after `limitMs`.
  Log run(Word firstBlock, bool edgesOnly, double limitMs, const Report& report) {
    watch_.firstBlock = firstBlock;
    watch_.edgesOnly = edgesOnly;
    for (;;) {
      const Log log = launch(limitMs, report);
      if (log.narrowWidth == 0) return log;
      makeShadow(log.narrowWidth);
    }
  }

 private:
  Callbacks callbacks() const {
    Callbacks all{{SANITIZER_INSTRUCTION_BLOCK_ENTER, "hazardEnter"},
                  {SANITIZER_INSTRUCTION_GLOBAL_MEMORY_ACCESS, "hazardGlobal"},
                  {SANITIZER_INSTRUCTION_SHARED_MEMORY_ACCESS, "hazardShared"},
                  {SANITIZER_INSTRUCTION_MATRIX_MEMORY_ACCESS, "hazardMatrix"},
                  {SANITIZER_INSTRUCTION_MEMCPY_ASYNC, "hazardCopy"}};
    if (!watch_.racesWatched) return all;
    all.insert(all.end(), {{SANITIZER_INSTRUCTION_BLOCK_EXIT, "hazardExit"},
                           {SANITIZER_INSTRUCTION_BARRIER, "hazardBarrier"},
                           {SANITIZER_INSTRUCTION_SYNCWARP, "hazardSyncWarp"},
                           {SANITIZER_INSTRUCTION_PIPELINE_COMMIT, "hazardCommit"},
                           {SANITIZER_INSTRUCTION_PIPELINE_WAIT, "hazardWait"}});
    return all;
  }

  void findLines(CodeRange code) {
    const SourceLines table(*job_.compiled(), job_.source());
    std::vector<std::uint16_t> lines;
    for (std::uint64_t offset = 0; offset < code.bytes; offset += hazard::instructionBytes) {
      const int line = table.lineAt(offset);
      lines.push_back(line < 1 << hazard::lineBits ? line : 0);
    }
    lines_ = upload(lines);
    watch_.entry = code.entry;
    watch_.lines = lines_.get<std::uint16_t>();
    watch_.instructions = lines.size();
  }

  void findRanges() {
    std::vector<hazard::Range> ranges;
    for (const auto& buffer : problem_.buffers())
      ranges.push_back({reinterpret_cast<Word>(buffer.array.data), buffer.bytes()});
    if (!addOwnMemory(ranges, *kernel_, job_.compiled()->ptx)) {
      ranges.resize(problem_.buffers().size());
      watch_.reach = guardBytes;
    }
    ranges_ = upload(ranges);
    watch_.ranges = ranges_.get<hazard::Range>();
    watch_.rangeCount = ranges.size();
  }

  void makeShadow(unsigned cellBytes) {
    if (!watch_.racesWatched) return;
    watch_.cellBytes = cellBytes;
    watch_.cellsPerSlot = ceilDiv(watch_.sharedBytes, cellBytes);
    const std::size_t threads = job_.plan().block.volume();
    const std::size_t slotBytes = sizeof(hazard::Slot) + threads * sizeof(hazard::Thread) +
                                  watch_.cellsPerSlot * sizeof(hazard::Cell);
    watch_.slotCount = std::min<std::size_t>(wantedSlots_, mostShadowBytes / slotBytes);
    shadow_ = {};
    requireFreeMemory(static_cast<double>(watch_.slotCount * slotBytes));
    shadow_ = DeviceMemory(watch_.slotCount * slotBytes);
    watch_.slots = shadow_.get<hazard::Slot>();
    watch_.threads = reinterpret_cast<hazard::Thread*>(watch_.slots + watch_.slotCount);
    watch_.cells = reinterpret_cast<hazard::Cell*>(watch_.threads + watch_.slotCount * threads);
  }

  Log launch(double limitMs, const Report& report) {
    const Log fresh{.firstUnfinished = allFinished};
    check(cudaMemcpy(log_.get(), &fresh, sizeof fresh, cudaMemcpyHostToDevice),
          "starting the hazard check");
    check(cudaMemcpy(onGpu_.get(), &watch_, sizeof watch_, cudaMemcpyHostToDevice),
          "starting the hazard check");
    if (watch_.racesWatched) shadow_.fill(0);
    problem_.resetOutput(job_.plan());
    check(cudaDeviceSynchronize(), "starting the hazard check");
    launch_();
    try {
      waitAtMost(limitMs, report);
    } catch (...) {
      stop();
      throw;
    }
    stop();
    return log_.read<Log>();
  }

  void waitAtMost(double limitMs, const Report& report) const {
    constexpr double enoughWithAFindingMs = 300;
    const auto start = Clock::now();
    while (cudaStreamQuery(nullptr) == cudaErrorNotReady && millisecondsSince(start) < limitMs) {
      report(Stage::Checking);
      std::this_thread::sleep_for(std::chrono::milliseconds(2));
      unsigned findings = 0;
      side_.copy(&findings, &watch_.log->findingCount);
      if (findings > 0 && millisecondsSince(start) > enoughWithAFindingMs) return;
    }
  }

  void stop() const {
    const unsigned yes = 1;
    side_.copy(&watch_.log->stop, &yes);
    check(cudaDeviceSynchronize(), "running the kernel");
  }

  const Job& job_;
  const Problem& problem_;
  std::shared_ptr<LoadedKernel> kernel_;
  Launch launch_;
  hazard::Watch watch_{};
  std::int64_t wantedSlots_ = 0;
  SideStream side_;
  DeviceMemory log_{sizeof(Log)};
  DeviceMemory onGpu_{sizeof(hazard::Watch)};
  DeviceMemory lines_, ranges_, shadow_;
};

HazardCheck watchGrid(const Job& job, double limitMs, const Report& report) {
  const bool followsBarriers =
      !uses(job.compiled()->ptx,
            R"(\bbar(rier)?(\.cta)?\.(arrive|sync(\.aligned)?\s+[%\w]+\s*,)|reserved_smem)");
  const Problem problem(job.settings(), job.plan(), /*withReference=*/false, guardBytes);
  WatchedKernel kernel(job, problem, followsBarriers);

  // Under a watchdog, each launch takes up where the last was stopped.
  const double sliceMs = job.device().watchdog ? watchdogLimitMs : limitMs;
  const auto start = Clock::now();
  Word next = 0;
  while (next != allFinished && millisecondsSince(start) < limitMs) {
    const Log log =
        kernel.run(next, false, std::min(sliceMs, limitMs - millisecondsSince(start)), report);
    if (log.findingCount > 0) return {.found = describeFindings(log, problem)};
    if (std::exchange(next, log.firstUnfinished) == next) break;
  }
  if (next != allFinished) {
    // The last blocks are where edge guards matter.
    return {.message = phrase(
                "The hazard check was stopped after %1 s, with %2 of %3 blocks done. It found "
                "nothing there. A smaller size is checked in full.",
                formatNumber(millisecondsSince(start) / 1000, 2),
                formatCount(static_cast<double>(next)),
                formatCount(static_cast<double>(job.plan().grid.volume()))),
            .found = describeFindings(
                kernel.run(next, true, std::min(sliceMs, limitMs / 2), report), problem)};
  }
  if (followsBarriers) return {.complete = true};
  return {.message = phrase("The hazard check found no stray address, but it cannot follow "
                            "barriers among a part of a block, so it did not look for races.")};
}

}  // namespace

HazardCheck checkHazards(const Job& job, double limitMs, const Report& report) {
  report(Stage::Compiling);
  if (uses(job.compiled()->ptx,
           R"(cp\.async\.bulk|wgmma\.|tcgen05\.|mbarrier\.|barrier\.cluster|\.reqnctapercluster)"))
    return {.message =
                phrase("The hazard check cannot follow TMA, wgmma, clusters or cuda::barrier.")};
  report(Stage::Checking);
  try {
    HazardCheck check = watchGrid(job, limitMs, report);
    if (!check.found.empty()) check.message = {};
    return check;
  } catch (const SanitizerUnavailable& unavailable) {
    return {.message = unavailable.message()};
  }
}

}  // namespace roofline
