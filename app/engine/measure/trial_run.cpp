#include "app/engine/measure/trial_run.h"

#include <algorithm>

namespace roofline {
namespace {

double volume(const Size& size) {
  double product = 1;
  for (const auto extent : size) product *= static_cast<double>(extent);
  return product;
}

// From `size` downwards, each about a quarter of the one before.
std::vector<Size> fractionsOf(Size size) {
  constexpr double alwaysQuick = 1 << 18;
  std::vector<Size> fractions;
  while (volume(size) > alwaysQuick) {
    for (int halving = 0; halving < 2; ++halving) {
      auto& longest = *std::ranges::max_element(size);
      longest = (longest + 31) / 32 * 16;  // Some steps need aligned extents.
    }
    fractions.push_back(size);
  }
  return fractions;
}

}  // namespace

std::optional<double> estimateIfTooLong(const Size& size, double limitMs, double safetyFactor,
                                        const std::function<double(const Size&)>& timeMs) {
  const auto fractions = fractionsOf(size);
  if (fractions.empty()) return std::nullopt;
  timeMs(fractions.back());  // Pays for loading the code.

  double estimate = 0;
  for (auto trial = fractions.rbegin(); trial != fractions.rend(); ++trial) {
    double milliseconds = timeMs(*trial);
    // A library loads other code for a new shape, so a slow trial is heard twice.
    const bool telling = milliseconds > limitMs / safetyFactor;
    if (telling) milliseconds = std::min(milliseconds, timeMs(*trial));
    estimate = milliseconds * volume(size) / volume(*trial);
    if (estimate * safetyFactor < limitMs) return std::nullopt;
    if (milliseconds > limitMs / safetyFactor && estimate > limitMs) return estimate;
  }
  return estimate > limitMs ? std::optional(estimate) : std::nullopt;
}

}  // namespace roofline
