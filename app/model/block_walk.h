#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/model/access.h"

namespace roofline {

// Equal stretches of bytes, `stride` apart. Threads touched each of their bytes `times` times.
struct ByteRun {
  std::int64_t at = 0;
  std::int64_t bytes = 0;
  std::int64_t rows = 1;
  std::int64_t stride = 0;
  std::int64_t times = 1;

  std::int64_t end() const { return at + (rows - 1) * stride + bytes; }
  auto operator<=>(const ByteRun&) const = default;
};

// All that a block's threads load from one array in one step, or store to it. Its lowest byte is 0.
struct StepShape {
  std::vector<ByteRun> runs;
  // For shared memory: the totals of its accesses, and the one with the most conflicts.
  std::int64_t wavefronts = 0;
  std::int64_t idealWavefronts = 0;
  int width = 0;
  std::optional<LaneAddresses> lanes;

  bool operator==(const StepShape&) const = default;
};

// A shape that comes `times` times, once in `every` steps, and moves on by `advance` bytes.
struct ShapeVisit {
  int array = 0;
  Direction direction = Direction::Load;
  int shape = 0;
  int step = 0;
  std::int64_t offset = 0;
  int times = 1;
  int every = 0;
  std::int64_t advance = 0;

  bool operator==(const ShapeVisit&) const = default;
};

// An array's loads, stores or atomics. Bytes are counted once for each thread that asks for them.
struct ArrayUse {
  Direction direction = Direction::Load;
  double bytes = 0;  // In the walk's steps.
  double distinctBytes = 0;
  bool even = false;     // Each of those was touched as often as the next.
  double gridBytes = 0;  // Derived for the whole launch; only for global memory.

  bool operator==(const ArrayUse&) const = default;
};

// A global buffer, or a tile of shared memory.
struct WalkArray {
  Space space = Space::Global;
  std::string name;        // A tile may have none.
  std::int64_t start = 0;  // A tile's address, which decides its banks.
  std::int64_t bytes = 0;
  int elementBytes = 1;
  std::int64_t rowBytes = 0;  // 0 when it has no rows.
  bool rowsInferred = false;
  std::string copyOf;  // The buffer whose values the code stores in this tile, if there is one.
  std::vector<ArrayUse> uses;

  const ArrayUse* use(Direction direction) const;
  bool operator==(const WalkArray&) const = default;
};

// What ends a step. A block with no barrier and no loop has a step for each warp.
enum class StepEnd : char { Barrier = 'b', Loop = 'l', Warp = 'w', Kernel = '.' };

// One block's way through its data, in steps. They hold every access that it made.
struct BlockWalk {
  static constexpr std::size_t mostSteps = 2048;
  static constexpr std::size_t mostArrays = 64;
  static constexpr std::size_t mostEntries = 1500;   // Runs and visits together.
  static constexpr std::int64_t mostRows = 1 << 17;  // Of all the runs of all the steps.

  std::string kernel;  // Set when the run has several launches. The walk is of the longest.
  std::array<std::int64_t, 3> block{};
  std::int64_t gridBlocks = 0;
  int threads = 0;
  std::string ends;      // A StepEnd for each step. It has none if even the first is too large.
  bool partial = false;  // The block goes on after these steps.
  std::vector<WalkArray> arrays;
  std::vector<StepShape> shapes;
  std::vector<ShapeVisit> visits;

  int steps() const { return static_cast<int>(ends.size()); }
  StepEnd endOf(int step) const { return static_cast<StepEnd>(ends.at(step)); }
  bool operator==(const BlockWalk&) const = default;
};

// A shape in its place.
struct Touch {
  int step = 0;
  Direction direction = Direction::Load;
  const StepShape* shape = nullptr;
  std::int64_t offset = 0;  // From the start of its array.
};

// For each array, in the order of the steps. Within a step, stores come before loads.
std::vector<std::vector<Touch>> touchesOf(const BlockWalk& walk);

}  // namespace roofline
