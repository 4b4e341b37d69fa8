#include "app/engine/profile/watched_kernel.h"

#include <algorithm>
#include <bit>
#include <regex>
#include <thread>

#include "app/engine/cuda/gpu_timer.h"

namespace roofline {
namespace {

using hazard::Word;

constexpr std::size_t mostShadowBytes = 512 << 20;

template <typename T>
DeviceMemory copyToGpu(const std::vector<T>& values) {
  DeviceMemory memory(values.size() * sizeof(T));
  check(cudaMemcpy(memory.get(), values.data(), memory.bytes(), cudaMemcpyHostToDevice),
        "starting the hazard check");
  return memory;
}

// Adds the kernel's __device__ variables. False when it may have memory that cannot be found.
bool addOwnMemory(std::vector<hazard::Range>& ranges, const LoadedModule& module) {
  const std::string& ptx = module.compiled().ptx;
  static const std::regex variable(R"(\n(?:\.\w+ )?\.global (?:\.[\w(). ]{1,60} )([\w$]{1,2000}))");
  bool allFound = !uses(ptx, R"(\bmalloc\b)");
  for (std::sregex_iterator found(ptx.begin(), ptx.end(), variable), end; found != end; ++found) {
    const std::string name = (*found)[1];
    if (ptx.find(name) == ptx.rfind(name))
      continue;  // libcu++ declares hundreds that nothing uses.
    CUdeviceptr start = 0;
    std::size_t bytes = 0;
    const CUresult status =
        DRIVER(cuModuleGetGlobal)(&start, &bytes, module.handle(), name.c_str());
    if (status == CUDA_ERROR_NOT_FOUND) {
      allFound = false;
      continue;
    }
    check(status, "finding the kernel's variables");
    ranges.push_back({start, bytes});
  }
  return allFound;
}

}  // namespace

bool uses(const std::string& ptx, const char* pattern) {
  return std::regex_search(ptx, std::regex(pattern));
}

WatchedKernel::WatchedKernel(PatchedLaunch launch, const Device& device,
                             const DeviceBuffers& buffers, bool followsBarriers)
    : buffers_(buffers), launch_(std::move(launch)) {
  cudaStream_t stream = nullptr;
  check(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking), "making a stream");
  side_.reset(stream);
  const Occupancy occupancy = launch_.kernel().occupancy(launch_.launch());
  watch_.log = log_.get<hazard::Log>();
  watch_.racesWatched = followsBarriers && occupancy.sharedBytes > 0;
  watch_.compareAndSwap = uses(launch_.module().compiled().ptx, R"(\batom[.\w]{0,40}\.cas\.)");
  launch_.patch(callbacks(), onGpu_.get());
  findLines();
  findRanges();

  int reserved = 0;
  check(
      cudaDeviceGetAttribute(&reserved, cudaDevAttrReservedSharedMemoryPerBlock, currentOrdinal()),
      "querying the device");
  watch_.sharedBytes = reserved + occupancy.sharedBytes;
  // With twice the slots that can be in use, a block seldom waits for one.
  wantedSlots_ = std::clamp<std::int64_t>(2LL * occupancy.blocksPerSm * device.smCount, 1,
                                          occupancy.gridBlocks);
  // The patch saves registers at each call, and runs twice as fast when those stay in L1. That
  // leaves room for fewer blocks, so it is not for a grid whose blocks may count on running
  // together.
  if (occupancy.gridBlocks > std::int64_t{occupancy.blocksPerSm} * device.smCount) {
    check(DRIVER(cuFuncSetAttribute)(launch_.kernel().function(),
                                     CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT,
                                     CU_SHAREDMEM_CARVEOUT_MAX_L1),
          "starting the hazard check");
  }
  makeShadow(sizeof(float));
}

Callbacks WatchedKernel::callbacks() const {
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

void WatchedKernel::findLines() {
  const CodeRange code = launch_.code();
  std::vector<std::uint16_t> lines;
  for (std::uint64_t offset = 0; offset < code.bytes; offset += hazard::instructionBytes) {
    const int line = launch_.lineAt(offset);
    lines.push_back(line < 1 << hazard::lineBits ? line : 0);
  }
  lines_ = copyToGpu(lines);
  watch_.entry = code.entry;
  watch_.lines = lines_.get<std::uint16_t>();
  watch_.instructions = lines.size();
}

void WatchedKernel::findRanges() {
  std::vector<hazard::Range> ranges;
  for (const auto& buffer : buffers_.all())
    ranges.push_back({reinterpret_cast<Word>(buffer.array.data), buffer.bytes()});
  const bool allFound = addOwnMemory(ranges, launch_.module()) && !launch_.launch().cooperative;
  hasOwnMemory_ = !allFound || ranges.size() > buffers_.all().size();
  if (!allFound) ranges.resize(buffers_.all().size());
  // A program may have memory that its capture has missed.
  if (!allFound || buffers_.addresses().modules)
    watch_.reach = buffers_.all().empty() ? 1 : buffers_.all().front().guardBytes();
  ranges_ = copyToGpu(ranges);
  watch_.ranges = ranges_.get<hazard::Range>();
  watch_.rangeCount = ranges.size();
}

void WatchedKernel::makeShadow(unsigned cellBytes) {
  if (!watch_.racesWatched) return;
  watch_.cellBytes = cellBytes;
  watch_.cellsPerSlot = ceilDiv(watch_.sharedBytes, cellBytes);
  const std::size_t threads = launch_.launch().block.volume();
  const std::size_t slotBytes = sizeof(hazard::Slot) + threads * sizeof(hazard::Thread) +
                                watch_.cellsPerSlot * sizeof(hazard::Cell);
  watch_.slotCount =
      std::min(std::bit_ceil(wantedSlots_), std::bit_floor(mostShadowBytes / slotBytes));
  shadow_ = {};
  requireFreeMemory(static_cast<double>(watch_.slotCount * slotBytes));
  shadow_ = DeviceMemory(watch_.slotCount * slotBytes);
  watch_.slots = shadow_.get<hazard::Slot>();
  watch_.cells = reinterpret_cast<hazard::Cell*>(watch_.slots + watch_.slotCount);
  watch_.threads =
      reinterpret_cast<hazard::Thread*>(watch_.cells + watch_.slotCount * watch_.cellsPerSlot);
}

WatchedKernel::Outcome WatchedKernel::run(Blocks blocks, double limitMs,
                                          const ProgressCallback& report) {
  watch_.firstBlock = blocks.first;
  watch_.lastBlock = blocks.last;
  watch_.edgesOnly = blocks.edgesOnly;
  for (launch(limitMs, report); last_.narrowWidth != 0; launch(limitMs, report))
    makeShadow(last_.narrowWidth);
  Outcome outcome{.firstUnfinished = last_.firstUnfinished};
  for (unsigned i = 0; i < hazard::mostFindings; ++i) {
    if (last_.findings[i].key != ignored_.findings[i].key)
      outcome.findings.push_back(last_.findings[i]);
  }
  return outcome;
}

void WatchedKernel::launch(double limitMs, const ProgressCallback& report) {
  hazard::Log fresh{.firstUnfinished = noBlock};
  std::ranges::copy(ignored_.findings, fresh.findings);
  upload(log_.get(), fresh);
  upload(onGpu_.get(), watch_);
  if (watch_.racesWatched) shadow_.fill(0);
  buffers_.poison();
  launch_.runEarlierWork();
  check(cudaDeviceSynchronize(), "starting the hazard check");
  launch_.run();
  try {
    waitAtMost(limitMs, report);
  } catch (...) {
    stop();
    throw;
  }
  stop();
  last_ = log_.read<hazard::Log>();
  if (last_.entered == 0) reportSilentPatch();
}

void WatchedKernel::waitAtMost(double limitMs, const ProgressCallback& report) const {
  constexpr double enoughWithAFindingMs = 300;
  const auto start = std::chrono::steady_clock::now();
  while (cudaStreamQuery(nullptr) == cudaErrorNotReady && millisecondsSince(start) < limitMs) {
    report(Phase::Checking);
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
    unsigned findings = 0;
    copyWhileRunning(&findings, &watch_.log->findingCount);
    if (findings > 0 && millisecondsSince(start) > enoughWithAFindingMs) return;
  }
}

void WatchedKernel::stop() const {
  const unsigned yes = 1;
  copyWhileRunning(&watch_.log->stop, &yes);
  check(cudaDeviceSynchronize(), "running the kernel");
}

void WatchedKernel::copyWhileRunning(unsigned* to, const unsigned* from) const {
  check(cudaMemcpyAsync(to, from, sizeof *to, cudaMemcpyDefault, side_.get()),
        "running the kernel");
  check(cudaStreamSynchronize(side_.get()), "running the kernel");
}

}  // namespace roofline
