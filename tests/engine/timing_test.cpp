#include <random>

#include "app/engine/cuda/warm_up.h"
#include "app/engine/measure/trial_run.h"
#include "app/model/statistics.h"
#include "tests/support/fixtures.h"

namespace roofline::test {
namespace {

TEST(Statistics, AnOutlierMovesNothing) {
  EXPECT_EQ(summarize({3, 1, 900, 2, 4}), (Timing{3, 2, 4, 5}));
  EXPECT_EQ(summarize({7}), (Timing{7, 7, 7, 1}));
}

TEST(Statistics, NoiseCoversSpreadAndDrift) {
  EXPECT_TRUE(withinNoise(summarize({1.8455}), summarize({1.8449})));
  EXPECT_TRUE(withinNoise(summarize({1.0, 1.1, 1.2}), summarize({1.2})));
  EXPECT_FALSE(withinNoise(summarize({2.1072}), summarize({2.1649})));
}

// When it ends, for a clock in MHz that is read every millisecond.
int warmUpEnd(WarmUp& warmUp, bool rested, const std::function<int(int)>& clockAt) {
  warmUp.begin(rested, 8);
  int now = 0;
  while (!warmUp.isOver(now, 1000 * clockAt(now))) ++now;
  return now;
}

TEST(WarmUp, WaitsForAClockThatRisesInSteps) {
  WarmUp warmUp(1'590'000);
  EXPECT_EQ(
      warmUpEnd(warmUp, true, [](int ms) { return ms < 100 ? 300 : (ms < 220 ? 900 : 1590); }),
      228);
  EXPECT_EQ(warmUpEnd(warmUp, true, [](int) { return 1590; }), 8);
}

TEST(WarmUp, WaitsOnlyOnceForACardThatStaysUnderItsReportedClock) {
  WarmUp warmUp(1'590'000);
  EXPECT_EQ(warmUpEnd(warmUp, true, [](int) { return 1200; }), 150);
  EXPECT_EQ(warmUpEnd(warmUp, true, [](int) { return 1200; }), 8);
  EXPECT_EQ(warmUpEnd(warmUp, true, [](int ms) { return ms < 50 ? 600 : 1200; }), 58);
}

TEST(WarmUp, LearnsThatACardBoostsPastItsReportedClock) {
  WarmUp warmUp(1'700'000);
  EXPECT_EQ(warmUpEnd(warmUp, true, [](int) { return 2000; }), 8);
  EXPECT_EQ(warmUpEnd(warmUp, true, [](int ms) { return ms < 40 ? 1700 : 2000; }), 48);
}

TEST(WarmUp, EndsOnACardThatNeverHoldsStill) {
  WarmUp warmUp(1'590'000);
  EXPECT_EQ(warmUpEnd(warmUp, false, [](int ms) { return 900 + ms % 2 * 100; }), 1000);
}

TEST(TrialRun, NeverStartsALaunchThatWouldOutlastTheWatchdog) {
  constexpr double limitMs = 1500;
  std::mt19937 random(3);
  for (int trial = 0; trial < 2000; ++trial) {
    Size size(1 + random() % 3);
    for (auto& extent : size)
      extent = 64 + static_cast<std::int64_t>(random() % (1 << (size.size() == 1 ? 30 : 15)));
    const double msEach = std::pow(10.0, -3.0 - static_cast<double>(random() % 700) / 100);
    const auto cost = [&](const Size& run) {
      return 0.005 + msEach * std::accumulate(run.begin(), run.end(), 1.0, std::multiplies());
    };
    double longest = 0;
    const auto estimate = estimateIfTooLong(size, limitMs, gpuTrialError, [&](const Size& smaller) {
      longest = std::max(longest, cost(smaller));
      return cost(smaller);
    });
    EXPECT_LT(longest, limitMs);
    if (std::abs(cost(size) - limitMs) > 10) {
      EXPECT_EQ(estimate.has_value(), cost(size) > limitMs);
    }
  }
}

}  // namespace
}  // namespace roofline::test
