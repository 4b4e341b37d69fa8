#include "app/model/statistics.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace roofline {

Timing summarize(std::vector<double> milliseconds) {
  if (milliseconds.empty()) throw std::invalid_argument("no samples to summarize");
  std::ranges::sort(milliseconds);
  // Quartiles round outwards to a real sample, so few samples never understate the spread.
  const std::size_t last = milliseconds.size() - 1;
  return {.median = (milliseconds[last / 2] + milliseconds[(last + 1) / 2]) / 2,
          .lowerQuartile = milliseconds[last / 4],
          .upperQuartile = milliseconds[last - last / 4],
          .samples = static_cast<int>(milliseconds.size())};
}

bool withinNoise(const Timing& a, const Timing& b) {
  // Separate runs of one kernel drift by more than the samples within a run do.
  constexpr double driftFraction = 0.005;
  constexpr double driftMs = 0.0003;
  const double noise = (a.upperQuartile - a.lowerQuartile) + (b.upperQuartile - b.lowerQuartile);
  return std::abs(a.median - b.median) <=
         std::max({noise, driftMs, driftFraction * std::min(a.median, b.median)});
}

int sampleCountFor(double milliseconds) {
  constexpr double budgetMs = 40;
  const double fewest = milliseconds > 15 ? 3 : 5;
  // An odd count makes the median a time that was really measured.
  return static_cast<int>(std::clamp(budgetMs / milliseconds, fewest, 15.0)) | 1;
}

}  // namespace roofline
