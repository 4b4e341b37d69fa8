#include <random>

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
