#include <bit>
#include <random>

#include "app/analysis/access_facts.h"
#include "app/analysis/banks.h"
#include "app/analysis/walk_builder.h"
#include "app/records/codec.h"
#include "tests/support/recorded.h"

namespace roofline::test {
namespace {

constexpr std::int64_t bufferStart = 1 << 20;

// A block that is made up, with one buffer and one tile.
class Walk : public testing::Test {
 protected:
  void access(int warp, Space space, Direction direction,
              const std::function<std::int64_t(int)>& offsetOf, std::uint64_t pc = 0,
              int width = 4) {
    WarpAccess made{.pc = pc, .space = space, .direction = direction, .width = width, .warp = warp};
    for (int lane = 0; lane < warpLanes; ++lane) made.addresses.at(lane) = offsetOf(lane);
    made.addresses = shifted(made.addresses, space == Space::Global ? bufferStart : 0);
    events.push_back({made});
  }
  void barrier(int warp) { events.push_back({{.warp = warp}, true}); }
  BlockWalk build(bool cutShort = false) const {
    BlockWalk walk =
        buildWalk({events.size(), [&](std::size_t i) { return events[i]; }, cutShort},
                  {{.name = "A", .start = bufferStart, .bytes = 1 << 20, .elementBytes = 4},
                   {.space = Space::Shared,
                    .bytes = 256,
                    .elementBytes = 4,
                    .rowBytes = 128,
                    .copyOf = "A"}});
    walk.gridBlocks = walk.threads = 64;
    return walk;
  }
  // Four warps each copy a piece of a row of 1,000 floats, and then all read the whole tile.
  void playTiles(int tiles) {
    for (int warp = 0; warp < 4; ++warp) {
      for (int tile = 0; tile < tiles; ++tile) {
        access(warp, Space::Global, Direction::Load,
               [&](int lane) { return warp * 4000 + tile * 128 + lane * 4; });
        access(warp, Space::Shared, Direction::Store,
               [&](int lane) { return warp * 128 + lane * 4; });
        barrier(warp);
        for (int row = 0; row < 4; ++row)
          access(warp, Space::Shared, Direction::Load,
                 [&](int lane) { return row * 128 + lane * 4; });
        barrier(warp);
      }
    }
  }

  std::vector<BlockEvents::Event> events;
};

Trace reopened(const BlockWalk& walk) {
  return std::get<Trace>(decode(encode(Trace{.result = "r", .walk = walk})).value());
}

TEST_F(Walk, ATiledLoopIsThreeVisitsHoweverLongItIs) {
  playTiles(20);
  const BlockWalk walk = build();
  EXPECT_EQ(walk.ends, std::string(39, 'b') + '.');
  ASSERT_EQ(walk.visits.size(), 3);
  EXPECT_EQ(walk.visits[0], (ShapeVisit{.times = 20, .every = 2, .advance = 128}));
  EXPECT_EQ(walk.shapes[0].runs, (std::vector<ByteRun>{{0, 128, 4, 4000, 1}}));
  EXPECT_EQ(walk.arrays[0].rowBytes, 4000);
  EXPECT_TRUE(walk.arrays[0].rowsInferred);
  EXPECT_EQ(walk.arrays[1].bytes, 512);
  EXPECT_EQ(reuseOf(walk, walk.arrays[0]).inBlock, 1);
  EXPECT_EQ(reuseOf(walk, walk.arrays[1]).inBlock, 4);
  EXPECT_EQ(reopened(walk).walk, walk);
}

TEST_F(Walk, AStepThatSomeWarpHasNotFinishedIsLeftOut) {
  playTiles(3);
  events.resize(events.size() - 3);
  const BlockWalk walk = build(/*cutShort=*/true);
  EXPECT_EQ(walk.ends, "bbbbb");
  EXPECT_TRUE(walk.partial);
}

TEST_F(Walk, ALoopIsSlicedAndAStraightKernelGoesByWarps) {
  for (int turn = 0; turn < 256; ++turn)
    access(0, Space::Global, Direction::Load, [&](int) { return turn * 4; });
  const BlockWalk loop = build();
  EXPECT_EQ(loop.ends, std::string(63, 'l') + '.');
  EXPECT_EQ(loop.shapes.at(0).runs, (std::vector<ByteRun>{{.bytes = 16, .times = 32}}));
  EXPECT_EQ(loop.arrays.at(0).rowBytes, 0);

  events.clear();
  for (const int warp : {2, 0, 1})
    access(warp, Space::Global, Direction::Store, [&](int lane) { return warp * 128 + lane * 4; });
  EXPECT_EQ(build().ends, "www");
  EXPECT_EQ(build().visits.at(0).advance, 128);
}

TEST_F(Walk, ScatteredAddressesGiveAShortWalkThatStillOpens) {
  std::mt19937 random(5);
  for (int turn = 0; turn < 20'000; ++turn)
    access(0, Space::Global, Direction::Load,
           [&](int) { return static_cast<int>(random() % (1 << 18)) * 4; });
  const BlockWalk walk = build();
  EXPECT_TRUE(walk.partial);
  EXPECT_GT(walk.steps(), 0);
  EXPECT_EQ(reopened(walk).walk, walk);
}

using ByteCounts = std::map<std::tuple<int, Direction, std::int64_t>, std::int64_t>;

// By way of the boxes that the picture draws.
ByteCounts countsIn(const BlockWalk& walk, std::int64_t rowBytes) {
  ByteCounts counts;
  const auto touches = touchesOf(walk);
  for (const Touch& touch : touches.at(0)) {
    for (const ByteRun& run : touch.shape->runs) {
      for (const ByteBox& box : boxesOf(run, touch.offset, rowBytes)) {
        EXPECT_LE(box.byte + box.bytes, rowBytes);
        for (std::int64_t at = 0; at < box.rows * box.bytes; ++at)
          counts[{touch.step, touch.direction,
                  (box.row + at / box.bytes) * rowBytes + box.byte + at % box.bytes}] += run.times;
      }
    }
  }
  return counts;
}

TEST_F(Walk, RandomAccessesComeBackByteForByte) {
  std::mt19937 random(2024);
  const auto below = [&](int bound) { return static_cast<int>(random() % bound); };
  for (int round = 0; round < 60; ++round) {
    events.clear();
    ByteCounts expected;
    const int steps = 2 + below(5);
    const int rowBytes = 16 * (1 + below(40));
    for (int turn = 0; turn < steps * 3; ++turn) {
      const int width = 1 << below(5);
      const int stride = std::array{0, width, 3 * width, rowBytes}.at(below(4));
      const int first = below(30) * width;
      const int lanes = 1 + below(warpLanes);
      const auto direction = static_cast<Direction>(below(2));
      access(
          turn % 3, Space::Global, direction,
          [&](int lane) { return lane < lanes ? first + lane * stride : idleLane; }, 0, width);
      barrier(turn % 3);
      for (int at = 0; at < lanes * width; ++at)
        ++expected[{turn / 3, direction, first + at / width * stride + at % width}];
    }
    const BlockWalk walk = reopened(build()).walk.value_or(BlockWalk{});
    ASSERT_EQ(countsIn(walk, rowBytes), expected) << round;
  }
}

TEST(AccessFacts, PicturesAgreeWithTheCostsForRandomLanes) {
  std::mt19937 random(7);
  for (int round = 0; round < 2000; ++round) {
    const int width = 1 << random() % 5;
    const auto spread = 1U << random() % 9;
    LaneAddresses lanes{};
    for (auto& address : lanes)
      address = random() % 8 == 0 ? idleLane : static_cast<int>(random() % spread) * width;
    const auto direction = static_cast<Direction>(random() % 2);
    const SharedCost cost = sharedCost(lanes, width, direction);
    const auto wavefronts = wavefrontsOf(lanes, width, direction);
    ASSERT_EQ(wavefronts.size(), cost.wavefronts);
    ASSERT_EQ(std::ranges::count(wavefronts, false, &Wavefront::forced), cost.ideal);
    int used = 0;
    for (const UsedSector& sector : sectorsOf(lanes, width)) used += std::popcount(sector.used);
    ASSERT_EQ(used, countLanes(lanes).addresses * width);
    ASSERT_EQ(sectorsOf(lanes, width).size(), globalCost(lanes, width).sectors);
  }
}

TEST(AccessFacts, AnIdleOrEdgeBlockIsNotFollowed) {
  EXPECT_EQ(typicalBlock({90, 100, 100, 100}, 0), 0);
  EXPECT_EQ(typicalBlock({0, 0, 0, 80, 100, 120}, 1), 4);
  EXPECT_EQ(typicalBlock({0, 0}, 1), 1);
}

TEST_F(Walk, AnImpossibleWalkIsRefused) {
  playTiles(4);
  using Damage = void (*)(BlockWalk&);
  for (const Damage damage : std::initializer_list<Damage>{
           [](BlockWalk& walk) { walk.visits[0].shape = 9; },
           [](BlockWalk& walk) { walk.visits[0].array = -1; },
           [](BlockWalk& walk) { walk.visits[0].times = 5; },
           [](BlockWalk& walk) { walk.visits[0].advance = -128; },
           [](BlockWalk& walk) { walk.shapes[0].runs[0].rows = 1 << 16; },
           [](BlockWalk& walk) { walk.shapes[0].runs.clear(); },
           [](BlockWalk& walk) { walk.shapes[1].width = 3; },
           [](BlockWalk& walk) { walk.arrays[0].elementBytes = 0; },
           [](BlockWalk& walk) { walk.arrays[0].uses[0].distinctBytes = 0; },
           [](BlockWalk& walk) { walk.ends[0] = 'x'; }}) {
    BlockWalk walk = build();
    damage(walk);
    EXPECT_TRUE(contains(errorOf([&] { reopened(walk); }), "impossible value"));
  }
}

TEST(RecordedWalks, EveryTraceHasOne) {
  for (const Result* result : recording().current()) {
    const Trace* trace = recording().trace(result->id);
    if (trace == nullptr || trace->groups.empty()) continue;
    EXPECT_GT(trace->walk.value_or(BlockWalk{}).steps(), 0) << settingsKey(result->settings);
  }
}

TEST(RecordedWalks, ATileOfTReadsEachElementNOverTTimes) {
  for (const int tile : {8, 16, 32}) {
    const Result& result = recorded("matmul/tiled", {{"tile", std::to_string(tile)}});
    const BlockWalk walk = recording().trace(result.id)->walk.value_or(BlockWalk{});
    ASSERT_EQ(walk.arrays.size(), 5);
    EXPECT_EQ(walk.steps(), 2 * 2048 / tile + 1);
    EXPECT_EQ(reuseOf(walk, walk.arrays[0]).inBlock, 1);
    EXPECT_EQ(reuseOf(walk, walk.arrays[0]).inGrid, 2048 / tile);
    EXPECT_EQ(reuseOf(walk, walk.arrays[3]).inBlock, tile);
    EXPECT_EQ(reuseOf(walk, walk.arrays[3]).inGrid, 2048);
  }
}

}  // namespace
}  // namespace roofline::test
