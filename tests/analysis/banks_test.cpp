#include "app/analysis/banks.h"

#include <random>

#include "app/analysis/trace_builder.h"
#include "tests/support/fixtures.h"

namespace roofline::test {
namespace {

LaneAddresses lanes(const std::function<std::int64_t(int)>& address) {
  LaneAddresses all;
  for (int lane = 0; lane < warpLanes; ++lane) all[lane] = address(lane);
  return all;
}

LaneAddresses strided(int bytes, int start = 0) {
  return lanes([=](int lane) { return start + lane * bytes; });
}

TEST(Banks, AStrideCostsItsCommonDivisorWith32) {
  for (int words = 1; words <= 66; ++words) {
    EXPECT_EQ(sharedCost(strided(4 * words), 4, Direction::Load).wavefronts, std::gcd(words, 32))
        << words;
  }
}

TEST(Banks, WideAccessesGoInGroups) {
  EXPECT_EQ(sharedCost(strided(16), 16, Direction::Load).wavefronts, 4);
  EXPECT_EQ(sharedCost(strided(16), 16, Direction::Load).degree, 1);
  EXPECT_EQ(sharedCost(strided(0), 16, Direction::Load).wavefronts, 2);
  EXPECT_EQ(sharedCost(strided(0), 16, Direction::Store).wavefronts, 4);
  EXPECT_EQ(sharedCost(strided(128), 16, Direction::Load).wavefronts, 32);
  EXPECT_EQ(sharedCost(strided(2), 2, Direction::Load).wavefronts, 1);
}

TEST(Banks, CostLiesBetweenIdealAndTheLaneCountWhereverTheTileStarts) {
  std::mt19937 random(4);
  for (int trial = 0; trial < 2000; ++trial) {
    const int width = 2 << random() % 4;
    const auto some = lanes([&](int) {
      return random() % 4 == 0 ? idleLane : static_cast<std::int64_t>(random() % 200) * width;
    });
    const SharedCost cost = sharedCost(some, width, Direction::Load);
    EXPECT_TRUE(cost.ideal <= cost.wavefronts &&
                cost.wavefronts <= warpLanes - std::ranges::count(some, idleLane));
    const auto moved =
        lanes([&](int lane) { return some[lane] == idleLane ? idleLane : some[lane] + 48; });
    EXPECT_EQ(sharedCost(moved, width, Direction::Load).wavefronts, cost.wavefronts);
  }
}

TEST(Sectors, CountTouchedAgainstNeeded) {
  const auto cost = [](const LaneAddresses& addresses) {
    const GlobalCost counted = globalCost(addresses, 4);
    return std::array{counted.sectors, counted.neededSectors, counted.lines};
  };
  EXPECT_EQ(cost(strided(4)), (std::array{4, 4, 1}));
  EXPECT_EQ(cost(strided(4, 4)), (std::array{5, 4, 2}));
  EXPECT_EQ(cost(strided(8192)), (std::array{32, 4, 32}));
  EXPECT_EQ(cost(strided(0)), (std::array{1, 1, 1}));
}

TEST(TraceBuilder, TheSampleCoversTheGridAndFavoursNoColumn) {
  std::mt19937_64 random(14);
  for (int trial = 0; trial < 500; ++trial) {
    const auto grid = static_cast<std::int64_t>(1 + random() % (1ULL << (1 + trial % 40)));
    const auto blocks = spreadBlocks(grid, 24);
    ASSERT_EQ(std::ssize(blocks), std::min<std::int64_t>(grid, 24));
    EXPECT_EQ(std::ranges::adjacent_find(blocks, std::greater_equal{}), blocks.end());
    EXPECT_TRUE(blocks.front() >= 0 && blocks.front() <= grid / 24);
    EXPECT_TRUE(blocks.back() < grid && blocks.back() >= grid - 2 - grid / 24);
  }
  const auto blocks = spreadBlocks(24 * 256, 24);
  EXPECT_LE(std::ranges::count_if(blocks, [](std::int64_t block) { return block % 256 < 32; }), 4);
}

AccessGroup sharedLoads(const LaneAddresses& lanes, int width) {
  return {.width = width, .executed = 1, .patterns = {lanes}, .repeats = {{0, 1024}}};
}

TEST(Banks, PaddingIsAdvisedOnlyWhereItRemovesTheConflict) {
  EXPECT_EQ(paddingThatHelps({sharedLoads(strided(128), 4), sharedLoads(strided(4), 4)}, 128, 4),
            4);
  EXPECT_EQ(paddingThatHelps({sharedLoads(strided(128), 16)}, 128, 4), 16)
      << "wide loads stay aligned";
  EXPECT_EQ(paddingThatHelps({sharedLoads(strided(128), 16), sharedLoads(strided(128), 4)}, 128, 4),
            4)
      << "unless narrow ones would still collide";
  EXPECT_EQ(paddingThatHelps({sharedLoads(strided(16), 4)}, 512, 4), 0)
      << "the lanes are in one row";
  EXPECT_EQ(paddingThatHelps({sharedLoads(strided(132), 4)}, 132, 4), 0) << "there is no conflict";
  EXPECT_EQ(paddingThatHelps({sharedLoads(strided(128), 4)}, 0, 4), 0) << "the rows are not known";
}

TEST(Banks, GlobalLoadsShareThePipeAsSharedOnesDo) {
  EXPECT_EQ(globalCost(strided(4, 4), 4).wavefronts, 1);
  EXPECT_EQ(globalCost(strided(0), 8).wavefronts, 2);
  EXPECT_EQ(globalCost(strided(8192), 4).wavefronts, 32);
  EXPECT_EQ(globalCost(strided(8196), 4).wavefronts, 8);
}

TEST(TraceBuilder, GroupsUnrolledRepeatsAndInfersTheTile) {
  TraceBuilder builder(
      {.blockWidth = 32, .lineOf = [](std::uint64_t pc) { return pc < 100 ? 7 : 9; }});
  builder.beginBlock();
  for (int warp = 31; warp >= 0; --warp)
    builder.add({0, Space::Shared, Direction::Store, 4, warp, strided(4, 1024 + warp * 132)});
  for (int k = 0; k < 4; ++k)
    builder.add(
        {100U + k, Space::Shared, Direction::Load, 4, 0, strided(132, 1024 + 4 * k), false, 10});
  const Trace trace = builder.finish();
  ASSERT_EQ(trace.groups.size(), 2);
  const AccessGroup& loads = trace.groups[1];
  EXPECT_EQ(std::tuple(loads.line, loads.instructions, loads.rowBytes, loads.tileStart),
            std::tuple(9, 4, 132, 1024));
  EXPECT_EQ(loads.addresses(2), strided(132, 1032));
  EXPECT_EQ(trace.sharedLoadWavefronts, 40);
}

}  // namespace
}  // namespace roofline::test
