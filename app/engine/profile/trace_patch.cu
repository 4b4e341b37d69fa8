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

static __device__ __forceinline__ unsigned threadOfBlock() {
  return threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z);
}

// What the lanes of one instruction share.
struct Issued {
  uint64_t pc;
  LoggedKind kind;
  uint32_t width, flags, together, lanes;

  __device__ bool leads() const { return threadOfBlock() % 32 == __ffs(together) - 1; }

  // The leader takes a place in the log if it is `wanted`. Only the leader gets the entry back.
  __device__ __forceinline__ LoggedAccess* write(LoggedAccess* entries, uint32_t* count,
                                                 uint32_t capacity, bool wanted,
                                                 uint64_t address) const {
    unsigned place = leads() && wanted ? atomicAdd(count, 1) : ~0U;
    place = __shfl_sync(together, place, __ffs(together) - 1);
    if (place >= capacity) return nullptr;
    LoggedAccess& access = entries[place];
    access.addresses[threadOfBlock() % 32] = address;
    if (!leads()) return nullptr;
    access.pc = pc;
    access.kind = kind;
    access.flags = flags;
    access.width = width;
    access.warp = threadOfBlock() / 32;
    access.lanes = lanes;
    return &access;
  }

  __device__ __forceinline__ void follow(TraceLog* log, uint64_t address) const {
    write(log->followed, &log->followedCount, log->capacity, true, address);
  }
};

// An "error" is how a patch makes a warp exit.
static __device__ __forceinline__ SanitizerPatchResult logAccess(void* data, uint64_t pc,
                                                                 LoggedKind kind, uint64_t address,
                                                                 uint32_t width, uint32_t flags,
                                                                 bool hasAddress = true) {
  auto* log = static_cast<TraceLog*>(data);
  const unsigned warp = threadOfBlock() / 32;
  const unsigned together = __match_any_sync(__activemask(), pc);
  const Issued issued{pc, kind, width, flags, together, __ballot_sync(together, hasAddress)};
  if (issued.lanes == 0) return SANITIZER_PATCH_SUCCESS;
  const unsigned slot = slotOfBlock(log);
  if (__any_sync(together, now() > log->deadlineNs[slot])) {
    log->cutShort = 1;
    if (slot == log->followedSlot) log->followedCutShort = 1;
    return SANITIZER_PATCH_ERROR;
  }
  // A width that is no power of two is an operation on a cache.
  if (slot == log->followedSlot && kind != LoggedKind::Local && __popc(width) == 1)
    issued.follow(log, address);
  if ((kind == LoggedKind::Global || kind == LoggedKind::CopyFrom) && hasAddress &&
      flags == SANITIZER_MEMORY_DEVICE_FLAG_READ) {
    const unsigned bit = scramble(unsigned(address / 32)) % (32 * sectorBitmapWords);
    atomicOr(log->sectors + slot * sectorBitmapWords + bit / 32, 1U << bit % 32);
  }

  // Instructions are 16 bytes long, and an asynchronous copy counts as two.
  const unsigned site =
      min(unsigned((pc - log->entry) / 8) + (kind == LoggedKind::CopyTo), log->instructions - 1);
  const unsigned counter = (slot * log->instructions + site) * tracedWarpKinds + min(warp, 2U);
  bool wanted = false, byChance = false;
  if (issued.leads()) {
    const unsigned turn = atomicAdd(log->executions + counter, 1);
    byChance = turn >= (warp == 0 ? firstWarpRepeats : 1);
    wanted = !byChance || scramble(turn + scramble(counter)) <= log->chance;
  }
  if (auto* access = issued.write(log->accesses, &log->count, log->capacity, wanted, address)) {
    access->counter = counter;
    access->slot = slot;
    access->byChance = byChance;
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

extern "C" __device__ __noinline__ SanitizerPatchResult passBarrier(void* data, uint64_t pc,
                                                                    uint32_t, uint32_t, uint32_t) {
  auto* log = static_cast<TraceLog*>(data);
  if (slotOfBlock(log) != log->followedSlot) return SANITIZER_PATCH_SUCCESS;
  const unsigned together = __match_any_sync(__activemask(), pc);
  Issued{pc, LoggedKind::Barrier, 0, 0, together, together}.follow(log, 0);
  __syncwarp(together);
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
  return logAccess(data, pc, LoggedKind::Matrix, address, width, flags,
                   threadOfBlock() % 32 < 8 * matrices);
}

// cp.async: a global load and a shared store in one instruction.
extern "C" __device__ __noinline__ SanitizerPatchResult copyAsync(void* data, uint64_t pc,
                                                                  void* source, uint32_t target,
                                                                  uint32_t width) {
  logAccess(data, pc, LoggedKind::CopyFrom, uint64_t(source), width,
            SANITIZER_MEMORY_DEVICE_FLAG_READ, source != nullptr);
  return logAccess(data, pc, LoggedKind::CopyTo, target, width, SANITIZER_MEMORY_DEVICE_FLAG_WRITE);
}
