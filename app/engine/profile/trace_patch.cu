// Called by the Sanitizer API from inside the traced kernel, before each memory instruction.
#include <sanitizer_patching.h>

#include "app/engine/profile/trace_log.h"

using roofline::LoggedKind;
using roofline::TraceLog;

static __device__ __forceinline__ SanitizerPatchResult logAccess(void* data, uint64_t pc,
                                                                 LoggedKind kind, uint64_t address,
                                                                 uint32_t width, uint32_t flags,
                                                                 bool hasAddress = true) {
  auto* log = static_cast<TraceLog*>(data);
  const unsigned thread = threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z);
  const unsigned lane = thread % 32;
  const unsigned together = __match_any_sync(__activemask(), pc);
  const unsigned lanes = __ballot_sync(together, hasAddress);
  if (lanes == 0) return SANITIZER_PATCH_SUCCESS;

  const unsigned leader = __ffs(together) - 1;
  unsigned slot = 0;
  if (lane == leader) slot = atomicAdd(&log->count, 1);
  slot = __shfl_sync(together, slot, leader);
  if (slot < log->capacity) {
    roofline::LoggedAccess& access = log->accesses[slot];
    access.addresses[lane] = address;
    if (lane == leader) {
      access.pc = pc;
      access.kind = kind;
      access.flags = flags;
      access.width = width;
      access.warp = thread / 32;
      access.lanes = lanes;
    }
  }
  __syncwarp(together);
  return SANITIZER_PATCH_SUCCESS;
}

// An "error" is how a patch makes a warp exit.
extern "C" __device__ __noinline__ SanitizerPatchResult enterBlock(void* data, uint64_t) {
  const auto* log = static_cast<const TraceLog*>(data);
  const bool chosen =
      blockIdx.x == log->blockColumn && blockIdx.y + blockIdx.z * gridDim.y == log->blockRow;
  return chosen ? SANITIZER_PATCH_SUCCESS : SANITIZER_PATCH_ERROR;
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
  logAccess(data, pc, LoggedKind::Global, uint64_t(source), width,
            SANITIZER_MEMORY_DEVICE_FLAG_READ, source != nullptr);
  return logAccess(data, pc, LoggedKind::Shared, target, width, SANITIZER_MEMORY_DEVICE_FLAG_WRITE);
}
