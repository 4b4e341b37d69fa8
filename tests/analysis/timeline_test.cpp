#include "app/analysis/timeline.h"

#include <gtest/gtest.h>

#include <random>

namespace roofline::test {
namespace {

BlockStay stay(std::uint32_t sm, std::uint64_t startUs, std::uint64_t endUs) {
  const auto clock = [&](std::uint64_t us) {
    return static_cast<std::uint32_t>(us * 1500 - 90'000 + sm);
  };
  return {7'000'000 + startUs * 1000, 7'000'000 + endUs * 1000, sm, clock(startUs), clock(endUs)};
}

TEST(Timeline, ALastWaveLeavesSmsIdle) {
  const Timeline timeline =
      timelineOf({stay(0, 0, 100), stay(1, 0, 100), stay(2, 0, 100), stay(1, 100, 200)}, 1, 4)
          .value();
  EXPECT_DOUBLE_EQ(timeline.spanMs, 0.2);
  EXPECT_DOUBLE_EQ(timeline.busyShare, 0.5);
  EXPECT_EQ(timeline.smClockKhz, 1'500'000) << "although the clocks wrap";
  ASSERT_EQ(timeline.sms.size(), 4);
  EXPECT_EQ(timeline.sms[0], (SmActivity{-1, std::string(48, '0')}));
  EXPECT_EQ(timeline.sms[1].resident, std::string(24, '1') + std::string(24, '0'));
  EXPECT_EQ(timeline.sms[3], (SmActivity{1, std::string(48, '1'), {500, 1000}}));
}

TEST(Timeline, SharesStayPossibleForAnyBlocks) {
  std::mt19937 random(14);
  for (int trial = 0; trial < 300; ++trial) {
    std::vector<BlockStay> blocks(1 + random() % 200);
    for (BlockStay& block : blocks) {
      const std::uint64_t start = random() % 500;
      block = stay(random() % 40, start, start + 1 + random() % 90);
    }
    blocks.emplace_back();  // One that never noted its times.
    const Timeline timeline = timelineOf(blocks, 1, 30).value();
    EXPECT_TRUE(timeline.busyShare > 0 && timeline.busyShare <= 1);
    EXPECT_TRUE(timeline.medianBlockMs <= timeline.longestBlockMs &&
                timeline.longestBlockMs <= timeline.spanMs);
    EXPECT_NE(timeline.sms.back().resident.back(), '0');
  }
}

}  // namespace
}  // namespace roofline::test
