#pragma once

#include <functional>
#include <optional>

#include "app/model/settings.h"

namespace roofline {

// By how much a trial may misjudge a run. Small ones leave a GPU idle, and fit in its caches.
inline constexpr double gpuTrialError = 16;
inline constexpr double cpuTrialError = 2;

// Finds out whether one run of `size` would outlast `limitMs` without ever starting one that does:
// it times ever larger fractions of the problem until the answer is clear. Returns the estimated
// time when it is too long. The estimate only decides a refusal, and is never shown as a result.
std::optional<double> estimateIfTooLong(const Size& size, double limitMs, double safetyFactor,
                                        const std::function<double(const Size&)>& timeMs);

}  // namespace roofline
