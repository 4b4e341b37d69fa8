// Two accesses to a cell of shared memory race when no barrier lies between them, whichever came
// first in this run, so a race is found even when it did no harm.
#pragma once

#include "app/engine/profile/hazard_support.cuh"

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
    if (high < mine) raiseTo(cell->highReader, mine);
    if (low < (mine ^ threadBits)) raiseTo(cell->lowReader, mine ^ threadBits);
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
