// Called by the Sanitizer API from inside the traced kernel, before each memory instruction.
#include <sanitizer_patching.h>

#include "app/engine/profile/trace_log.h"

using namespace roofline;

constexpr unsigned notSampled = ~0U;

static __device__ __forceinline__ unsigned slotOfBlock(const TraceLog* log) {
  const uint64_t block = blockIdx.x + uint64_t(gridDim.x) * (blockIdx.y + blockIdx.z * gridDim.y);
  const uint64_t entry = log->sample[block % sampleTableSize];
  return entry >> slotBits == block + 1 ? entry % (1 << slotBits) : notSampled;
}

static __device__ __forceinline__ uint64_t now() {
  uint64_t time;
  asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(time));
  return time;
}

static __device__ __forceinline__ unsigned scramble(unsigned value) {
  value = (value ^ value >> 16) * 0x7FEB352DU;
  value = (value ^ value >> 15) * 0x846CA68BU;
  return value ^ value >> 16;
}

// An "error" is how a patch makes a warp exit.
static __device__ __forceinline__ SanitizerPatchResult logAccess(void* data, uint64_t pc,
                                                                 LoggedKind kind, uint64_t address,
                                                                 uint32_t width, uint32_t flags,
                                                                 bool hasAddress = true) {
  auto* log = static_cast<TraceLog*>(data);
  const unsigned thread = threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z);
  const unsigned lane = thread % 32, warp = thread / 32;
  const unsigned together = __match_any_sync(__activemask(), pc);
  const unsigned lanes = __ballot_sync(together, hasAddress);
  if (lanes == 0) return SANITIZER_PATCH_SUCCESS;
  const unsigned slot = slotOfBlock(log);
  if (__any_sync(together, now() > log->deadlineNs[slot])) {
    log->cutShort = 1;
    return SANITIZER_PATCH_ERROR;
  }
  if ((kind == LoggedKind::Global || kind == LoggedKind::CopyFrom) && hasAddress &&
      flags == SANITIZER_MEMORY_DEVICE_FLAG_READ) {
    const unsigned bit = scramble(unsigned(address / 32)) % (32 * sectorBitmapWords);
    atomicOr(log->sectors + slot * sectorBitmapWords + bit / 32, 1U << bit % 32);
  }

  // Instructions are 16 bytes long, and an asynchronous copy counts as two.
  const unsigned site =
      min(unsigned((pc - log->entry) / 8) + (kind == LoggedKind::CopyTo), log->instructions - 1);
  const unsigned counter = (slot * log->instructions + site) * tracedWarpKinds + min(warp, 2U);
  const unsigned leader = __ffs(together) - 1;
  unsigned place = ~0U;
  bool byChance = false;
  if (lane == leader) {
    const unsigned turn = atomicAdd(log->executions + counter, 1);
    byChance = turn >= (warp == 0 ? firstWarpRepeats : 1);
    if (!byChance || scramble(turn + scramble(counter)) <= log->chance)
      place = atomicAdd(&log->count, 1);
  }
  place = __shfl_sync(together, place, leader);
  if (place < log->capacity) {
    LoggedAccess& access = log->accesses[place];
    access.addresses[lane] = address;
    if (lane == leader) {
      access.pc = pc;
      access.kind = kind;
      access.flags = flags;
      access.width = width;
      access.warp = warp;
      access.lanes = lanes;
      access.counter = counter;
      access.slot = slot;
      access.byChance = byChance;
    }
  }
  __syncwarp(together);
  return SANITIZER_PATCH_SUCCESS;
}

extern "C" __device__ __noinline__ SanitizerPatchResult enterBlock(void* data, uint64_t) {
  auto* log = static_cast<TraceLog*>(data);
  const unsigned slot = slotOfBlock(log);
  if (slot == notSampled) return SANITIZER_PATCH_ERROR;
  log->deadlineNs[slot] = now() + log->mostNs;
  return SANITIZER_PATCH_SUCCESS;
}

extern "C" __device__ __noinline__ SanitizerPatchResult accessLocal(void* data, uint64_t pc,
                                                                    void* pointer, uint32_t width,
                                                                    uint32_t flags, const void*) {
  return logAccess(data, pc, LoggedKind::Local, uint64_t(pointer) % (1 << 24), width, flags);
}

extern "C" __device__ __noinline__ SanitizerPatchResult accessShared(void* data, uint64_t pc,
                                                                     void* pointer, uint32_t width,
                                                                     uint32_t flags, const void*) {
  return logAccess(data, pc, LoggedKind::Shared, uint32_t(uint64_t(pointer)), width, flags);
}

extern "C" __device__ __noinline__ SanitizerPatchResult accessGlobal(void* data, uint64_t pc,
                                                                     void* pointer, uint32_t width,
                                                                     uint32_t flags, const void*) {
  return logAccess(data, pc, LoggedKind::Global, uint64_t(pointer), width, flags);
}

// ldmatrix and stmatrix: eight lanes give the rows of each matrix.
extern "C" __device__ __noinline__ SanitizerPatchResult accessMatrix(void* data, uint64_t pc,
                                                                     uint32_t address,
                                                                     uint32_t width, uint32_t flags,
                                                                     uint32_t matrices,
                                                                     const void*) {
  const unsigned thread = threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z);
  return logAccess(data, pc, LoggedKind::Matrix, address, width, flags, thread % 32 < 8 * matrices);
}

// cp.async: a global load and a shared store in one instruction.
extern "C" __device__ __noinline__ SanitizerPatchResult copyAsync(void* data, uint64_t pc,
                                                                  void* source, uint32_t target,
                                                                  uint32_t width) {
  logAccess(data, pc, LoggedKind::CopyFrom, uint64_t(source), width,
            SANITIZER_MEMORY_DEVICE_FLAG_READ, source != nullptr);
  return logAccess(data, pc, LoggedKind::CopyTo, target, width, SANITIZER_MEMORY_DEVICE_FLAG_WRITE);
}
