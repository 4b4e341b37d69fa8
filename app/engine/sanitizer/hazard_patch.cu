// Called by the Sanitizer API from inside the checked kernel, before each memory instruction and
// barrier. Two accesses to a cell of shared memory race when no barrier lies between them,
// whichever came first in this run, so a race is found even when it did no harm.
#include <sanitizer_patching.h>

#include "app/engine/sanitizer/hazard_log.h"

using namespace roofline::hazard;

#define INLINE static __device__ __forceinline__
#define APART static __device__ __noinline__
#define CALLBACK extern "C" __device__ __noinline__ SanitizerPatchResult

// An "error" is how a patch makes a warp exit.
constexpr auto goOn = SANITIZER_PATCH_SUCCESS, exitWarp = SANITIZER_PATCH_ERROR;

// An access in 64 bits, from the top: epoch, warp, clock, lane, line, and a hash of what it wrote.
// The epoch goes up at each barrier of the block, and from one block of a slot to the next. The
// clock counts a warp's own barriers within the epoch.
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

INLINE void raise(Word& word, Word value) {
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
  return unsigned(blockNumber()) & (watch.slotCount - 1);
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
    const Range range = global(watch.ranges)[i];
    const Word offset = address - range.start;
    if (offset < range.bytes && offset + bytes <= range.bytes) return pollStop(watch);
    near |= watch.reach == 0 || offset + watch.reach < range.bytes + 2 * watch.reach;
  }
  return near
             ? reportStray(watch, writes ? Kind::GlobalWrite : Kind::GlobalRead, pc, address, bytes)
             : goOn;
}

INLINE Word stampOf(const Watch& watch, const Thread& self, unsigned pc) {
  return self.stamp | lineAt(watch, pc) << hashBits;
}

INLINE Cell* cellAt(const Watch& watch, const Thread& self, unsigned address) {
  return global(watch.cells) + (self.firstCell + (address >> (__ffs(watch.cellBytes) - 1)));
}

INLINE bool inOneWarp(Word a, Word b) {
  return threadOf(a) / 32 == threadOf(b) / 32;
}

// Whether another thread has made an access since the block's last barrier.
INLINE bool concurrent(Word mine, Word other) {
  return epochOf(other) == epochOf(mine) && ((other ^ mine) & threadBits) != 0;
}

INLINE bool races(const Watch& watch, Word mine, Word other) {
  if (!concurrent(mine, other)) return false;
  if (!inOneWarp(mine, other)) return true;
  if (clockOf(other) == lastClock) return false;
  const Thread& lane = threadsOfBlock(watch)[threadOf(other)];
  if (thisThread(watch).partial == 0 && fresh(lane.partial) == 0)
    return clockOf(other) == clockOf(mine);
  // These lanes' clocks are not in step. It is a race if that one has met no barrier since.
  return fresh(lane.stamp) >> laneAt == other >> laneAt;
}

INLINE void reportWriteAndRead(const Watch& watch, Word write, Word read) {
  report(watch, inOneWarp(write, read) ? Kind::WriteAndReadInWarp : Kind::WriteAndRead,
         lineOf(write), lineOf(read));
}

INLINE void reportTwoWrites(const Watch& watch, Word a, Word b) {
  report(watch, inOneWarp(a, b) ? Kind::TwoWritesInWarp : Kind::TwoWrites,
         min(lineOf(a), lineOf(b)), max(lineOf(a), lineOf(b)));
}

// The compiler turns a floating-point atomic into a read and a loop, on one line.
INLINE bool oneUpdate(const Watch& watch, Word read, Word atomic) {
  return watch.compareAndSwap || lineOf(read) == lineOf(atomic);
}

INLINE void requireWritten(const Watch& watch, Word mine, Word write, Word group) {
  if (epochOf(write) < thisThread(watch).firstEpoch)
    return report(watch, Kind::Uninitialized, lineOf(mine), 0);
  if (hashOf(write) != asynchronous || epochOf(group) != 0) return;
  const Thread& copier = threadsOfBlock(watch)[threadOf(write)];
  if (group >=
      fresh(inOneWarp(mine, write) ? copier.awaited : copier.awaitedBefore[epochOf(mine) % 2]))
    report(watch, Kind::CopyNotAwaited, lineOf(write), lineOf(mine));
}

APART void checkRead(const Watch& watch, Word mine, Word write, Word atomic) {
  if (races(watch, mine, write)) return reportWriteAndRead(watch, write, mine);
  if (!oneUpdate(watch, mine, atomic) && races(watch, mine, atomic))
    return reportWriteAndRead(watch, atomic, mine);
  requireWritten(watch, mine, write, atomic);
}

APART void checkReaders(const Watch& watch, Word mine, const Cell& cell, bool atomically) {
#pragma unroll 1
  for (int end = 0; end < 2; ++end) {
    const Word reader = end == 0 ? fresh(cell.highReader) : fresh(cell.lowReader) ^ threadBits;
    if (!(atomically && oneUpdate(watch, reader, mine)) && races(watch, mine, reader))
      return reportWriteAndRead(watch, mine, reader);
  }
}

APART void checkWriter(const Watch& watch, Word mine, Word other) {
  if (races(watch, mine, other)) reportTwoWrites(watch, mine, other);
}

// Each access is published before it looks at the others, so of two at once one sees the other.
// A patch has few registers, and saves those that it uses at every call: hence a small function for
// each kind of access, which calls another only for what looks suspect.
INLINE void read(const Watch& watch, unsigned pc, unsigned address, unsigned used) {
  const Thread self = thisThread(watch);
  const Word mine = stampOf(watch, self, pc);
  Cell* cell = cellAt(watch, self, address);
#pragma unroll 1
  for (; used != 0; used >>= watch.cellBytes, ++cell) {
    if ((used & ((1 << watch.cellBytes) - 1)) == 0) continue;
    const auto [high, low] = freshPair(cell->highReader);
    if (high < mine) raise(cell->highReader, mine);
    if (low < (mine ^ threadBits)) raise(cell->lowReader, mine ^ threadBits);
    const auto [write, atomic] = freshPair(cell->write);
    if (concurrent(mine, write) || epochOf(atomic) == epochOf(mine) ||
        epochOf(write) < self.firstEpoch || hashOf(write) == asynchronous)
      checkRead(watch, mine, write, atomic);
  }
}

INLINE unsigned hashAt(const unsigned char* value, unsigned bytes) {
  const unsigned bits = bytes == 4   ? *reinterpret_cast<const unsigned*>(value)
                        : bytes == 2 ? *reinterpret_cast<const unsigned short*>(value)
                                     : *value;
  return __umulhi(bits * 0x9e3779b1, asynchronous);
}

// Threads that all store the same value do not race. With no value, it is an asynchronous copy.
APART void write(const Watch& watch, unsigned pc, unsigned address, unsigned width,
                 const unsigned char* value) {
  const Word mine = stampOf(watch, thisThread(watch), pc);
  Cell* cell = cellAt(watch, thisThread(watch), address);
#pragma unroll 1
  for (unsigned offset = 0; offset < width; offset += watch.cellBytes, ++cell) {
    const unsigned hash = value != nullptr ? hashAt(value + offset, watch.cellBytes) : asynchronous;
    const Word atomic = value != nullptr ? fresh(cell->atomic)
                                         : atomicExch(&cell->atomic, thisThread(watch).committed);
    const Word before = atomicExch(&cell->write, mine | hash);
    if (hashOf(before) != hash && concurrent(mine, before)) checkWriter(watch, mine, before);
    if (concurrent(mine, atomic)) checkWriter(watch, mine, atomic);
    const auto [high, low] = freshPair(cell->highReader);
    if (concurrent(mine, high) || concurrent(mine, low ^ threadBits))
      checkReaders(watch, mine, *cell, false);
  }
}

APART void update(const Watch& watch, unsigned pc, unsigned address, unsigned width) {
  const Word mine = stampOf(watch, thisThread(watch), pc);
  Cell* cell = cellAt(watch, thisThread(watch), address);
#pragma unroll 1
  for (unsigned offset = 0; offset < width; offset += watch.cellBytes, ++cell) {
    const Word group = atomicMax(&cell->atomic, mine), write = fresh(cell->write);
    checkWriter(watch, mine, write);
    requireWritten(watch, mine, write, group);
    checkReaders(watch, mine, *cell, true);
  }
}

INLINE SanitizerPatchResult checkShared(const Watch& watch, unsigned pc, unsigned address,
                                        unsigned width, unsigned flags, const void* value) {
  const bool reads = flags & SANITIZER_MEMORY_DEVICE_FLAG_READ,
             writes = flags & SANITIZER_MEMORY_DEVICE_FLAG_WRITE;
  const unsigned used = usedBytes(width, flags, value);
  const bool misaligned = (address & (width - 1)) != 0;
  if (misaligned || Word(address) + (32 - __clz(used)) > watch.sharedBytes) {
    return reportStray(
        watch, misaligned ? Kind::Misaligned : (writes ? Kind::SharedWrite : Kind::SharedRead), pc,
        address, width);
  }
  if (!watch.racesWatched) return goOn;
  if (width < watch.cellBytes) {
    global(watch.log)->narrowWidth = width;
    return stop(watch);
  }
  if (!writes) {
    read(watch, pc, address, used);
  } else if (reads) {
    update(watch, pc, address, width);
  } else {
    write(watch, pc, address, width, static_cast<const unsigned char*>(value));
  }
  return goOn;
}

CALLBACK hazardEnter(void* data, uint64_t) {
  const Watch& watch = watchOf(data);
  const bool atEdge = (gridDim.x > 1 && blockIdx.x == gridDim.x - 1) ||
                      (gridDim.y > 1 && blockIdx.y == gridDim.y - 1) ||
                      (gridDim.z > 1 && blockIdx.z == gridDim.z - 1);
  if (blockNumber() < watch.firstBlock || blockNumber() > watch.lastBlock ||
      (watch.edgesOnly && !atEdge) || stopped(watch))
    return exitWarp;
  if (!watch.racesWatched) return goOn;

  // The slot's last block is running or has ended, so the wait ends.
  Slot& slot = global(watch.slots)[slotNumber(watch)];
  const Word me = blockNumber() + 1;
  for (Word owner; (owner = fresh(slot.owner)) != me;) {
    if (owner == 0) {
      atomicCAS(&slot.owner, 0, me);
    } else if (stopped(watch)) {
      return exitWarp;
    }
  }
  const unsigned epoch = fresh(slot.firstEpoch) + 1;
  const Word thread = threadNumber();
  thisThread(watch) = {Word(epoch) << epochAt | thread / 32 << warpAt | thread % 32 << laneAt,
                       epoch, slotNumber(watch) * watch.cellsPerSlot};
  return epoch < lastEpoch ? goOn : stop(watch);
}

CALLBACK hazardExit(void* data, uint64_t) {
  const Watch& watch = watchOf(data);
  Slot& slot = global(watch.slots)[slotNumber(watch)];
  if (fresh(slot.owner) != blockNumber() + 1) return goOn;
  Thread& self = thisThread(watch);
  self.awaitedBefore[0] = self.awaitedBefore[1] = self.awaited;
  if (fresh(slot.lastEpoch) < epochOf(self.stamp)) atomicMax(&slot.lastEpoch, epochOf(self.stamp));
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
  const unsigned epoch = epochOf(self.stamp) + 1;
  self.stamp = Word(epoch) << epochAt | (self.stamp & threadBits);
  self.awaitedBefore[epoch % 2] = self.awaited;
  return epoch < lastEpoch ? pollStop(watch) : stop(watch);
}

CALLBACK hazardSyncWarp(void* data, uint64_t, uint32_t lanes) {
  Thread& self = thisThread(watchOf(data));
  if (lanes != ~0u) self.partial = 1;
  if (clockOf(self.stamp) < lastClock) self.stamp += Word(1) << clockAt;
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
