// What the hazard patch needs throughout: who is running, and how to report and to stop.
#pragma once

#include <sanitizer_patching.h>

#include "app/engine/profile/hazard_log.h"

using namespace roofline::hazard;

#define INLINE static __device__ __forceinline__
#define APART static __device__ __noinline__

// An "error" is how a patch makes a warp exit.
constexpr auto goOn = SANITIZER_PATCH_SUCCESS, exitWarp = SANITIZER_PATCH_ERROR;

template <typename T>
INLINE T fresh(const T& value) {
  return *static_cast<const volatile T*>(&value);
}

// Two neighbouring words in one load.
INLINE ulonglong2 freshPair(const Word& first) {
  ulonglong2 pair;
  asm volatile("ld.volatile.global.v2.u64 {%0, %1}, [%2];"
               : "=l"(pair.x), "=l"(pair.y)
               : "l"(&first)
               : "memory");
  return pair;
}

INLINE void raiseTo(Word& word, Word value) {
  asm volatile("red.global.max.u64 [%0], %1;" ::"l"(&word), "l"(value) : "memory");
}

// Spares each access a test for the address space.
template <typename T>
INLINE T* global(T* pointer) {
  __builtin_assume(__isGlobal(pointer));
  return pointer;
}

INLINE unsigned threadNumber() {
  return threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z);
}
INLINE unsigned blockThreads() {
  return blockDim.x * blockDim.y * blockDim.z;
}
INLINE Word blockNumber() {
  return blockIdx.x + Word(gridDim.x) * (blockIdx.y + gridDim.y * blockIdx.z);
}
INLINE unsigned slotNumber(const Watch& watch) {
  // With an even pitch, the blocks of one column would all wait for the same few slots.
  return (blockIdx.x + (gridDim.x | 1) * (blockIdx.y + gridDim.y * blockIdx.z)) &
         (watch.slotCount - 1);
}
INLINE Thread* threadsOfBlock(const Watch& watch) {
  return global(watch.threads) + slotNumber(watch) * blockThreads();
}
INLINE Thread& thisThread(const Watch& watch) {
  return threadsOfBlock(watch)[threadNumber()];
}
INLINE const Watch& watchOf(void* data) {
  return *global(static_cast<const Watch*>(data));
}

INLINE unsigned lineAt(const Watch& watch, unsigned pc) {
  const unsigned instruction = (pc - unsigned(watch.entry)) / instructionBytes;
  return instruction < watch.instructions ? global(watch.lines)[instruction] : 0;
}

INLINE bool stopped(const Watch& watch) {
  Log& log = *global(watch.log);
  if (fresh(log.stop) == 0) return false;
  if (blockNumber() < fresh(log.firstUnfinished)) atomicMin(&log.firstUnfinished, blockNumber());
  return true;
}

// Every warp reads the one flag, so each looks only now and then.
INLINE SanitizerPatchResult pollStop(const Watch& watch) {
  return (clock() >> 3 & 15) == 0 && stopped(watch) ? exitWarp : goOn;
}

APART SanitizerPatchResult stop(const Watch& watch) {
  atomicExch(&watch.log->stop, 1);
  __threadfence();
  stopped(watch);
  return exitWarp;
}

// Once some warps have been made to exit, what the others do means nothing.
APART void report(const Watch& watch, Kind kind, unsigned line, unsigned otherLine,
                  Word address = 0, unsigned width = 0) {
  const unsigned key = ((unsigned(kind) + 1) << lineBits | line) << lineBits | otherLine;
#pragma unroll 1
  for (unsigned probe = 0; probe < mostFindings; ++probe) {
    Finding& finding =
        global(watch.log)->findings[((key * 0x9e3779b1 >> 16) + probe) % mostFindings];
    unsigned held = finding.key;
    if (held == 0 && stopped(watch)) return;
    if (held == 0) held = atomicCAS(&finding.key, 0, key);
    if (held == key) return;
    if (held != 0) continue;
    finding = {key, kind, line, otherLine, width, address, blockNumber()};
    atomicAdd(&watch.log->findingCount, 1);
    return;
  }
}

// The access may fault, so it is not made.
APART SanitizerPatchResult reportStray(const Watch& watch, Kind kind, unsigned pc, Word address,
                                       unsigned width) {
  report(watch, kind, lineAt(watch, pc), 0, address, width);
  return stop(watch);
}
