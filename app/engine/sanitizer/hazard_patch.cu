// Called by the Sanitizer API from inside the checked kernel, before each memory instruction and
// barrier. Two accesses to a cell of shared memory race when no barrier lies between them,
// whichever came first in this run, so a race is found even when it did no harm.
#include <sanitizer_patching.h>

#include "app/engine/sanitizer/hazard_log.h"

using namespace roofline::hazard;

#define INLINE static __device__ __forceinline__
#define CALLBACK extern "C" __device__ __noinline__ SanitizerPatchResult

// An "error" is how a patch makes a warp exit.
constexpr auto goOn = SANITIZER_PATCH_SUCCESS, exitWarp = SANITIZER_PATCH_ERROR;

// An access in 64 bits, from the top: epoch, warp, clock, lane, line, and a hash of what it wrote.
constexpr int hashBits = 10, laneAt = hashBits + lineBits, clockAt = laneAt + 5,
              warpAt = clockAt + 11, epochAt = warpAt + 5;
constexpr unsigned lastClock = (1 << 11) - 1, lastEpoch = (1 << (64 - epochAt)) - 1;
constexpr unsigned asynchronous = (1 << hashBits) - 1;  // In place of a hash.
constexpr Word threadBits = Word(31) << warpAt | Word(31) << laneAt;

INLINE unsigned epochOf(Word access) {
  return access >> epochAt;
}
INLINE unsigned clockOf(Word access) {
  return access >> clockAt & lastClock;
}
INLINE unsigned threadOf(Word access) {
  return (access >> warpAt & 31) * 32 + (access >> laneAt & 31);
}
INLINE unsigned lineOf(Word access) {
  return access >> hashBits & ((1 << lineBits) - 1);
}
INLINE unsigned hashOf(Word access) {
  return access & asynchronous;
}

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
  return unsigned(blockNumber()) % watch.slotCount;
}
INLINE Thread* threadsOfBlock(const Watch& watch) {
  return watch.threads + slotNumber(watch) * blockThreads();
}
INLINE Thread& thisThread(const Watch& watch) {
  return threadsOfBlock(watch)[threadNumber()];
}
INLINE const Watch& watchOf(void* data) {
  return *static_cast<const Watch*>(data);
}

INLINE unsigned lineAt(const Watch& watch, Word pc) {
  const Word instruction = (pc - watch.entry) / instructionBytes;
  return instruction < watch.instructions ? watch.lines[instruction] : 0;
}

INLINE bool stopped(const Watch& watch) {
  Log& log = *watch.log;
  if (fresh(log.stop) == 0) return false;
  if (blockNumber() < fresh(log.firstUnfinished)) atomicMin(&log.firstUnfinished, blockNumber());
  return true;
}

// Every warp reads the one flag, so each looks only now and then.
INLINE SanitizerPatchResult pollStop(const Watch& watch) {
  return (clock() >> 3 & 15) == 0 && stopped(watch) ? exitWarp : goOn;
}

INLINE SanitizerPatchResult stop(const Watch& watch) {
  atomicExch(&watch.log->stop, 1);
  __threadfence();
  stopped(watch);
  return exitWarp;
}

// Once some warps have been made to exit, what the others do means nothing.
INLINE void report(const Watch& watch, Kind kind, unsigned line, unsigned otherLine,
                   Word address = 0, unsigned width = 0) {
  const unsigned key = ((unsigned(kind) + 1) << lineBits | line) << lineBits | otherLine;
#pragma unroll 1
  for (unsigned probe = 0; probe < mostFindings; ++probe) {
    Finding& finding = watch.log->findings[((key * 0x9e3779b1 >> 16) + probe) % mostFindings];
    unsigned held = finding.key;
    if (held == 0 && stopped(watch)) return;
    if (held == 0) held = atomicCAS(&finding.key, 0, key);
    if (held == key) return;
    if (held != 0) continue;
    finding = {key, kind, line, otherLine, width, address};
    atomicAdd(&watch.log->findingCount, 1);
    return;
  }
}

// The access may fault, so it is not made.
INLINE SanitizerPatchResult reportStray(const Watch& watch, Kind kind, Word pc, Word address,
                                        unsigned width) {
  report(watch, kind, lineAt(watch, pc), 0, address, width);
  return stop(watch);
}

// One bit for each byte of an access that the kernel uses: the compiler widens some loads.
INLINE unsigned usedBytes(unsigned width, unsigned flags, const void* value) {
  const bool masked = flags == SANITIZER_MEMORY_DEVICE_FLAG_READ && value != nullptr;
  return ~0u >> (32 - width) & (masked ? *static_cast<const unsigned*>(value) : ~0u);
}

INLINE SanitizerPatchResult checkGlobal(const Watch& watch, Word pc, Word address, unsigned bytes,
                                        bool writes) {
  bool near = false;
#pragma unroll 1
  for (unsigned i = 0; i < watch.rangeCount; ++i) {
    const Range range = watch.ranges[i];
    const Word offset = address - range.start;
    if (offset < range.bytes && offset + bytes <= range.bytes) return pollStop(watch);
    near |= watch.reach == 0 || offset + watch.reach < range.bytes + 2 * watch.reach;
  }
  return near
             ? reportStray(watch, writes ? Kind::GlobalWrite : Kind::GlobalRead, pc, address, bytes)
             : goOn;
}

// One thread's access to shared memory, held against the earlier ones.
struct SharedAccess {
  const Watch& watch;
  const Thread* threads;
  Thread self;
  Word stamp;

  __device__ __forceinline__ bool inMyWarp(Word other) const {
    return threadOf(other) / 32 == threadOf(stamp) / 32;
  }

  __device__ __forceinline__ bool races(Word other) const {
    if (epochOf(other) != self.epoch || threadOf(other) == threadOf(stamp)) return false;
    if (!inMyWarp(other)) return true;
    if (clockOf(other) == lastClock) return false;
    const Thread& lane = threads[threadOf(other)];
    if (self.partial == 0 && fresh(lane.partial) == 0) return clockOf(other) == self.clock;
    // These lanes' clocks are not in step. It is a race if that one has met no barrier since.
    return fresh(lane.clock) == clockOf(other) && fresh(lane.epoch) == self.epoch;
  }

  __device__ __forceinline__ void reportWriteAndRead(Word write, Word read) const {
    report(
        watch,
        threadOf(write) / 32 == threadOf(read) / 32 ? Kind::WriteAndReadInWarp : Kind::WriteAndRead,
        lineOf(write), lineOf(read));
  }

  __device__ __forceinline__ void reportTwoWrites(Word other) const {
    report(watch, inMyWarp(other) ? Kind::TwoWritesInWarp : Kind::TwoWrites,
           min(lineOf(other), lineOf(stamp)), max(lineOf(other), lineOf(stamp)));
  }

  // The compiler turns a floating-point atomic into a read and a loop, on one line.
  __device__ __forceinline__ bool sameUpdate(Word other) const {
    return watch.compareAndSwap || lineOf(other) == lineOf(stamp);
  }

  __device__ __forceinline__ void requireWritten(Word write, Word group) const {
    if (epochOf(write) < self.firstEpoch)
      return report(watch, Kind::Uninitialized, lineOf(stamp), 0);
    if (hashOf(write) != asynchronous || epochOf(group) != 0) return;
    const Thread& copier = threads[threadOf(write)];
    if (group >= fresh(inMyWarp(write) ? copier.awaited : copier.awaitedBefore[self.epoch % 2]))
      report(watch, Kind::CopyNotAwaited, lineOf(write), lineOf(stamp));
  }

  // Each access is published before it looks at the others, so of two at once one sees the other.
  __device__ __forceinline__ void read(Cell& cell, bool highest, bool lowest) const {
    const auto [high, low] = freshPair(cell.highReader);
    if (highest && high < stamp) atomicMax(&cell.highReader, stamp);
    if (lowest && low < (stamp ^ threadBits)) atomicMax(&cell.lowReader, stamp ^ threadBits);
    const auto [write, atomic] = freshPair(cell.write);
    if (races(write)) return reportWriteAndRead(write, stamp);
    if (!sameUpdate(atomic) && races(atomic)) return reportWriteAndRead(atomic, stamp);
    requireWritten(write, atomic);
  }

  __device__ __forceinline__ void checkReaders(const Cell& cell, bool atomically) const {
    const auto [high, low] = freshPair(cell.highReader);
    for (const Word reader : {high, low ^ threadBits}) {
      if (!(atomically && sameUpdate(reader)) && races(reader))
        return reportWriteAndRead(stamp, reader);
    }
  }

  // Threads that all store the same value do not race.
  __device__ __forceinline__ void write(Cell& cell, unsigned hash) const {
    const Word atomic = fresh(cell.atomic);
    if (hash == asynchronous) atomicExch(&cell.atomic, Word(self.committed));
    const Word before = atomicExch(&cell.write, stamp | hash);
    if (hashOf(before) != hash && races(before)) reportTwoWrites(before);
    if (races(atomic)) reportTwoWrites(atomic);
    checkReaders(cell, false);
  }

  __device__ __forceinline__ void update(Cell& cell) const {
    const Word group = atomicMax(&cell.atomic, stamp), write = fresh(cell.write);
    if (races(write)) return reportTwoWrites(write);
    requireWritten(write, group);
    checkReaders(cell, true);
  }
};

INLINE unsigned hashAt(const void* value, unsigned offset, unsigned bytes) {
  if (value == nullptr) return asynchronous;
  unsigned hash = 0;
#pragma unroll 1
  for (unsigned i = 0; i < bytes; ++i)
    hash = (hash + static_cast<const unsigned char*>(value)[offset + i]) * 0x9e3779b1;
  return (hash >> 8) % asynchronous;
}

INLINE SanitizerPatchResult checkShared(const Watch& watch, Word pc, unsigned address,
                                        unsigned width, unsigned flags, const void* value) {
  const bool reads = flags & SANITIZER_MEMORY_DEVICE_FLAG_READ,
             writes = flags & SANITIZER_MEMORY_DEVICE_FLAG_WRITE;
  const unsigned used = usedBytes(width, flags, value);
  if (address % width != 0) return reportStray(watch, Kind::Misaligned, pc, address, width);
  if (Word(address) + (32 - __clz(used)) > watch.sharedBytes)
    return reportStray(watch, writes ? Kind::SharedWrite : Kind::SharedRead, pc, address, width);
  if (!watch.racesWatched) return pollStop(watch);
  const unsigned cellBytes = watch.cellBytes;
  if (width < cellBytes) {
    watch.log->narrowWidth = width;
    return stop(watch);
  }

  const unsigned thread = threadNumber(), slot = slotNumber(watch);
  const Thread* threads = watch.threads + slot * blockThreads();
  const Thread self = threads[thread];
  const SharedAccess access{watch, threads, self,
                            Word(self.epoch) << epochAt | Word(thread / 32) << warpAt |
                                Word(self.clock) << clockAt | Word(thread % 32) << laneAt |
                                lineAt(watch, pc) << hashBits};
  // Of the lanes in a broadcast, only the outer two can become the ends of the readers.
  const unsigned alike = __match_any_sync(__activemask(), pc << 32 | address);
  Cell* cell = watch.cells + Word(slot) * watch.cellsPerSlot + (address >> (__ffs(cellBytes) - 1));
#pragma unroll 1
  for (unsigned offset = 0; offset < width; offset += cellBytes, ++cell) {
    if ((used >> offset & ((1 << cellBytes) - 1)) == 0) continue;
    if (!writes) {
      access.read(*cell, alike >> thread % 32 == 1, __ffs(alike) - 1 == thread % 32);
    } else if (reads) {
      access.update(*cell);
    } else {
      access.write(*cell, hashAt(value, offset, cellBytes));
    }
  }
  return pollStop(watch);
}

CALLBACK hazardEnter(void* data, uint64_t) {
  const Watch& watch = watchOf(data);
  const bool atEdge = (gridDim.x > 1 && blockIdx.x == gridDim.x - 1) ||
                      (gridDim.y > 1 && blockIdx.y == gridDim.y - 1) ||
                      (gridDim.z > 1 && blockIdx.z == gridDim.z - 1);
  if (blockNumber() < watch.firstBlock || (watch.edgesOnly && !atEdge) || stopped(watch))
    return exitWarp;
  if (!watch.racesWatched) return goOn;

  // The slot's last block is running or has ended, so the wait ends.
  Slot& slot = watch.slots[slotNumber(watch)];
  const Word me = blockNumber() + 1;
  for (Word owner; (owner = fresh(slot.owner)) != me;) {
    if (owner == 0) {
      atomicCAS(&slot.owner, 0, me);
    } else if (stopped(watch)) {
      return exitWarp;
    }
  }
  const unsigned epoch = fresh(slot.firstEpoch) + 1;
  thisThread(watch) = {epoch, 0, 0, 0, 0, {0, 0}, epoch};
  return epoch < lastEpoch ? goOn : stop(watch);
}

CALLBACK hazardExit(void* data, uint64_t) {
  const Watch& watch = watchOf(data);
  Slot& slot = watch.slots[slotNumber(watch)];
  if (fresh(slot.owner) != blockNumber() + 1) return goOn;
  Thread& self = thisThread(watch);
  self.awaitedBefore[0] = self.awaitedBefore[1] = self.awaited;
  if (fresh(slot.lastEpoch) < self.epoch) atomicMax(&slot.lastEpoch, self.epoch);
  __threadfence();
  const unsigned lanes = __activemask();
  __syncwarp(lanes);
  if (threadNumber() % 32 != __ffs(lanes) - 1 ||
      atomicAdd(&slot.exited, __popc(lanes)) + __popc(lanes) != blockThreads())
    return goOn;
  slot.firstEpoch = atomicMax(&slot.lastEpoch, 0);
  slot.exited = 0;
  __threadfence();
  atomicExch(&slot.owner, 0);
  return goOn;
}

CALLBACK hazardBarrier(void* data, uint64_t, uint32_t, uint32_t, uint32_t) {
  const Watch& watch = watchOf(data);
  Thread& self = thisThread(watch);
  // In this order, another lane never sees the new clock with the old epoch.
  const unsigned epoch = *static_cast<volatile unsigned*>(&self.epoch) = self.epoch + 1;
  *static_cast<volatile unsigned*>(&self.clock) = 0;
  self.awaitedBefore[epoch % 2] = self.awaited;
  return epoch < lastEpoch ? pollStop(watch) : stop(watch);
}

CALLBACK hazardSyncWarp(void* data, uint64_t, uint32_t lanes) {
  Thread& self = thisThread(watchOf(data));
  if (lanes != ~0u) self.partial = 1;
  self.clock = min(self.clock + 1, lastClock);
  return goOn;
}

CALLBACK hazardCommit(void* data, uint64_t) {
  ++thisThread(watchOf(data)).committed;
  return goOn;
}

CALLBACK hazardWait(void* data, uint64_t, uint32_t pending) {
  Thread& self = thisThread(watchOf(data));
  if (self.committed > self.awaited + pending) self.awaited = self.committed - pending;
  return goOn;
}

CALLBACK hazardGlobal(void* data, uint64_t pc, void* pointer, uint32_t width, uint32_t flags,
                      const void* value) {
  if ((flags & SANITIZER_MEMORY_DEVICE_FLAG_PREFETCH) != 0) return goOn;
  const Watch& watch = watchOf(data);
  if (Word(pointer) & (width - 1))
    return reportStray(watch, Kind::Misaligned, pc, Word(pointer), width);
  return checkGlobal(watch, pc, Word(pointer), 32 - __clz(usedBytes(width, flags, value)),
                     flags & SANITIZER_MEMORY_DEVICE_FLAG_WRITE);
}

CALLBACK hazardShared(void* data, uint64_t pc, void* pointer, uint32_t width, uint32_t flags,
                      const void* value) {
  return checkShared(watchOf(data), pc, unsigned(Word(pointer)), width, flags, value);
}

// ldmatrix and stmatrix: eight lanes give the rows of each matrix.
CALLBACK hazardMatrix(void* data, uint64_t pc, uint32_t address, uint32_t width, uint32_t flags,
                      uint32_t matrices, const void* value) {
  if (threadNumber() % 32 >= 8 * matrices) return goOn;
  // A lane's row is written from other lanes' registers, so any bytes serve as its value.
  const Word unique[2]{threadNumber(), threadNumber()};
  return checkShared(watchOf(data), pc, address, width, flags, value != nullptr ? unique : nullptr);
}

// cp.async may read fewer bytes than it writes, and does not say how many.
CALLBACK hazardCopy(void* data, uint64_t pc, void* source, uint32_t target, uint32_t width) {
  const Watch& watch = watchOf(data);
  if (source != nullptr && checkGlobal(watch, pc, Word(source), 1, false) == exitWarp)
    return exitWarp;
  return checkShared(watch, pc, target, width, SANITIZER_MEMORY_DEVICE_FLAG_WRITE, nullptr);
}
