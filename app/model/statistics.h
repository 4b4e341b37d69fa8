#pragma once

#include <algorithm>
#include <map>
#include <vector>

namespace roofline {

// A repeated time measurement in milliseconds. `samples` is 0 when a file gives only the median.
struct Timing {
  double median = 0;
  double lowerQuartile = 0;
  double upperQuartile = 0;
  int samples = 0;

  // Half the interquartile range, as a fraction of the median.
  double spread() const { return (upperQuartile - lowerQuartile) / 2 / median; }
  bool operator==(const Timing&) const = default;
};

// For a map that is not empty.
template <typename Key>
Key keyOfLargest(const std::map<Key, double>& values) {
  return std::ranges::max_element(values, {}, [](const auto& entry) { return entry.second; })
      ->first;
}

template <typename Key>
double sumOfValues(const std::map<Key, double>& values) {
  double sum = 0;
  for (const auto& entry : values) sum += entry.second;
  return sum;
}

Timing summarize(std::vector<double> milliseconds);

// Whether two medians are too close to say which run was faster.
bool withinNoise(const Timing& a, const Timing& b);

// How many samples a run of about this length gets: fewer of the slow ones, to stay interactive.
int sampleCountFor(double milliseconds);

}  // namespace roofline
