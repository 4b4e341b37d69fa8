#pragma once

#include <cstdint>

#include "app/engine/ptx/sample_table.h"

// Shared by the tracer and the patch that runs inside the traced kernel.
// NOLINTBEGIN(modernize-avoid-c-arrays): device code cannot index a std::array.
namespace roofline {

enum class LoggedKind : std::uint32_t { Shared, Global, Matrix, Local, CopyFrom, CopyTo, Barrier };

// Each instruction's executions in a block are counted apart for the first warp, the second and the
// rest. The first few of each are all logged, for the pictures, and the later ones by chance.
inline constexpr std::uint32_t tracedWarpKinds = 3;
inline constexpr std::uint32_t firstWarpRepeats = 32;
inline constexpr std::uint32_t sectorBitmapWords = 1 << 13;

struct LoggedAccess {
  std::uint64_t pc;
  LoggedKind kind;
  std::uint32_t flags;  // Sanitizer_DeviceMemoryFlags
  std::uint32_t width;
  std::uint32_t warp;
  std::uint32_t lanes;    // A bit for each lane that has an address.
  std::uint32_t counter;  // Which of `executions` it counted in.
  std::uint32_t slot;     // Its block's place in the sample.
  std::uint32_t byChance;
  std::uint64_t addresses[32];
};

struct TraceLog {
  std::uint64_t sample[sampleTableSize];  // Every other block exits at once.
  std::uint64_t deadlineNs[1 << slotBits];
  std::uint64_t mostNs;  // For one block.
  std::uint64_t entry;
  std::uint32_t instructions;
  std::uint32_t chance;  // Out of 2^32.
  std::uint32_t capacity;
  std::uint32_t count;  // May pass the capacity; the excess is not stored.
  std::uint32_t cutShort;
  std::uint32_t* executions;  // By slot, instruction and kind of warp.
  std::uint32_t* sectors;     // For each slot, a bit for the hash of each sector that it loads.
  LoggedAccess* accesses;
  // One block is followed: all its accesses and barriers are logged, up to the same capacity.
  std::uint32_t followedSlot;
  std::uint32_t followedCount;
  std::uint32_t followedCutShort;
  LoggedAccess* followed;
};

}  // namespace roofline
// NOLINTEND(modernize-avoid-c-arrays)
