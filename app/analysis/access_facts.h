#pragma once

#include "app/model/trace.h"

// What the pictures of memory say, apart from how they are drawn.
namespace roofline {

// A rectangle of an array that is laid out in rows.
struct ByteBox {
  std::int64_t row = 0;
  std::int64_t rows = 0;
  std::int64_t byte = 0;
  std::int64_t bytes = 0;

  ByteBox united(const ByteBox& other) const;
  bool operator==(const ByteBox&) const = default;
};

// Exactly the bytes of a run that starts `offset` bytes into such an array.
std::vector<ByteBox> boxesOf(const ByteRun& run, std::int64_t offset, std::int64_t rowBytes);
ByteBox boundsOf(const std::vector<ByteRun>& runs, std::int64_t offset, std::int64_t rowBytes);

// How often each element of an array is read or, if none is, written.
struct Reuse {
  Direction direction = Direction::Load;
  std::optional<double> inBlock;  // For a tile, between being stored and being replaced.
  bool even = false;              // Otherwise that is a mean.
  std::optional<double> inGrid;   // A mean over the whole buffer, or the one that a tile copies.
};
Reuse reuseOf(const BlockWalk& walk, const WalkArray& array);

// The global buffer of that name; null when the walk has none.
const WalkArray* bufferNamed(const BlockWalk& walk, const std::string& name);

// For each step, whether it only does again what the block has been seen to do.
std::vector<bool> repetitiveSteps(const BlockWalk& walk);

struct UsedSector {
  std::int64_t address = 0;
  std::uint32_t used = 0;  // A bit for each byte that a lane asks for.
};
std::vector<UsedSector> sectorsOf(const LaneAddresses& lanes, int width);

// One pass over the banks: the address of the word that each bank gives, or idleLane.
struct Wavefront {
  std::array<std::int64_t, 32> words{};
  bool forced = false;  // A conflict made it necessary.
};
std::vector<Wavefront> wavefrontsOf(const LaneAddresses& lanes, int width, Direction direction);

struct LaneCount {
  int active = 0;
  int addresses = 0;
};
LaneCount countLanes(const LaneAddresses& lanes);

}  // namespace roofline
