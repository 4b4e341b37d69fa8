#pragma once

#include <functional>

#include "app/records/protocol.h"

namespace roofline {

// Tells the client where a task is. It throws to cancel the task.
using ProgressCallback = std::function<void(Phase)>;

inline constexpr double watchdogLimitMs = 1500;  // A display resets its GPU after about 2 s.

}  // namespace roofline
