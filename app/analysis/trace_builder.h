#pragma once

#include <functional>
#include <limits>
#include <map>

#include "app/model/trace.h"

namespace roofline {

// One memory instruction as one warp issued it.
struct WarpAccess {
  std::uint64_t pc = 0;
  Space space = Space::Shared;
  Direction direction = Direction::Load;
  int width = 0;
  int warp = 0;
  LaneAddresses addresses{};
  bool copied = false;  // By cp.async, whose data does not pass through the pipe.
  double weight = 1;    // How many of the whole grid's accesses it stands for.
};

// Up to `count` places in a grid, spread so evenly that no period of the grid is favoured.
std::vector<std::int64_t> spreadBlocks(std::int64_t gridBlocks, int count);

// Turns the raw accesses of some blocks into a Trace.
class TraceBuilder {
 public:
  struct GlobalBuffer {
    std::string name;
    std::int64_t start = 0;
    std::int64_t bytes = 0;
  };
  struct Context {
    int blockWidth = 0;
    std::vector<GlobalBuffer> buffers;
    std::function<int(std::uint64_t pc)> lineOf;
  };

  explicit TraceBuilder(Context context) : context_(std::move(context)) {}

  void beginBlock() { ++blocks_; }
  void add(const WarpAccess& access);
  Trace finish() const;
  // Each machine instruction as a group of its own.
  struct Instruction {
    std::uint64_t pc = 0;
    AccessGroup accesses;
    bool oneAddress = false;
  };
  std::vector<Instruction> instructions() const;

 private:
  struct Range {
    std::int64_t low = std::numeric_limits<std::int64_t>::max();
    std::int64_t high = 0;
    void cover(Range other);
  };
  struct Execution {
    std::int64_t order = 0;
    LaneAddresses addresses{};
  };
  // One instruction of the compiled kernel.
  struct Site {
    AccessGroup totals;
    Range range;
    std::int64_t origin = 0;  // Of its global buffer.
    int block = 0;            // Where `executions` come from.
    int warp = 0;
    std::vector<Execution> executions;
    std::int64_t secondWarpAddress = idleLane;
  };

  Site& siteFor(const WarpAccess& access);
  void remember(Site& site, const WarpAccess& access) const;
  std::vector<Range> sharedTiles() const;
  std::int64_t shortestStep(Range tile, Direction direction) const;
  std::int64_t rowBytesOf(Range tile) const;
  static AccessGroup merge(const std::vector<const Site*>& sites);

  Context context_;
  std::map<std::pair<std::uint64_t, Space>, Site> sites_;
  int blocks_ = 0;
  std::int64_t order_ = 0;
};

}  // namespace roofline
