#pragma once

#include "app/catalog/plan.h"
#include "app/engine/cuda/baselines.h"
#include "app/records/protocol.h"

namespace roofline {

// Compiles the plan's program for the device, with no GPU. Throws Error.
Build buildReport(
    const Plan& plan, const Device& device, bool withSass, const Heartbeat& heartbeat = [] {});

}  // namespace roofline
