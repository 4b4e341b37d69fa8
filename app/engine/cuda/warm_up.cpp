#include "app/engine/cuda/warm_up.h"

#include <algorithm>
#include <cmath>

namespace roofline {

void WarmUp::begin(bool rested, double leastMs) {
  mayRise_ = rested;
  leastMs_ = leastMs;
  heldKhz_ = 0;
}

bool WarmUp::isOver(double elapsedMs, int clockKhz) {
  constexpr double tolerance = 0.03;
  constexpr double longestStepMs = 150;
  constexpr double mostMs = 1000;  // A card at its power limit may never hold still.
  if (clockKhz == 0) return true;  // Another program has the GPU, and keeps it awake.
  if (std::abs(clockKhz - heldKhz_) > tolerance * heldKhz_) {
    heldKhz_ = clockKhz;
    heldSinceMs_ = elapsedMs;
  }
  mayRise_ = mayRise_ && clockKhz < (1 - tolerance) * usualKhz_;
  if (elapsedMs - heldSinceMs_ < (mayRise_ ? longestStepMs : leastMs_) && elapsedMs < mostMs)
    return false;
  // Many cards never reach their reported clock, and the next run need not wait for it again.
  usualKhz_ = mayRise_ ? clockKhz : std::max(usualKhz_, clockKhz);
  return true;
}

}  // namespace roofline
