#pragma once

#include <cstdint>

// Shared by the hazard check and the patch that runs inside the checked kernel.
// NOLINTBEGIN(modernize-avoid-c-arrays): device code cannot index a std::array.
namespace roofline::hazard {

using Word = unsigned long long;  // What CUDA's atomics take.

inline constexpr unsigned lineBits = 12;
inline constexpr unsigned instructionBytes = 16;
inline constexpr unsigned mostFindings = 64;

// In the order in which they are reported.
enum class Kind : unsigned {
  GlobalRead,
  GlobalWrite,
  SharedRead,
  SharedWrite,
  Misaligned,
  WriteAndRead,
  TwoWrites,
  WriteAndReadInWarp,
  TwoWritesInWarp,
  CopyNotAwaited,
  Uninitialized
};

// The first instance of one kind of hazard on one pair of lines.
struct Finding {
  unsigned key;  // 0 while the entry is free.
  Kind kind;
  unsigned line;  // In a race, the writer's.
  unsigned otherLine;
  unsigned width;
  Word address;
  Word block;
};

// What a launch reports, and how the host ends it early.
struct Log {
  unsigned stop;
  unsigned narrowWidth;  // If not 0, an access was narrower than a cell, and the launch stopped.
  unsigned findingCount;
  unsigned entered;      // The patch was called at all.
  Word firstUnfinished;  // Of the blocks.
  Finding findings[mostFindings];
};

// The latest accesses to one cell of shared memory. Each holds its time, thread and line.
struct alignas(32) Cell {
  Word highReader;  // The two ends of the set of readers: if anyone but the writer has read, one of
  Word lowReader;   // them is not the writer.
  Word write;
  Word atomic;  // After an asynchronous write, the number of its group instead.
};

struct alignas(16) Thread {
  Word stamp;           // Its time and its number, as an access holds them.
  unsigned firstEpoch;  // Of its block. Anything older is uninitialised.
  unsigned firstCell;
  unsigned partial;    // It has synchronised with only some lanes of its warp.
  unsigned committed;  // Groups of asynchronous copies.
  unsigned awaited;
  unsigned awaitedBefore[2];  // The start of an even and of an odd epoch.
};

// The cells and threads of one block at a time.
struct alignas(32) Slot {
  Word owner;  // The block's number plus one.
  unsigned lastEpoch;
  unsigned firstEpoch;
  unsigned exited;
};

struct Range {
  Word start;
  Word bytes;
};

struct Watch {
  Log* log;
  Word firstBlock;  // Those outside this range exit at once.
  Word lastBlock;
  bool edgesOnly;  // Then so do all but the last along some axis of the grid.

  Word entry;
  const std::uint16_t* lines;  // By instruction.
  unsigned instructions;

  const Range* ranges;  // The global memory that the kernel may touch.
  unsigned rangeCount;
  Word reach;  // An access that is further than this from every range is not judged.
  unsigned sharedBytes;

  bool racesWatched;
  bool compareAndSwap;  // Such a loop starts with a plain read that races on purpose.
  unsigned cellBytes;
  unsigned cellsPerSlot;
  unsigned slotCount;  // A power of two.
  Slot* slots;
  Thread* threads;
  Cell* cells;
};

}  // namespace roofline::hazard
// NOLINTEND(modernize-avoid-c-arrays)
