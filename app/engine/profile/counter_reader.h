#pragma once

#include "app/catalog/plan.h"
#include "app/engine/cuda/gpu_timer.h"
#include "app/engine/measure/progress.h"

namespace roofline {

// Reads the hardware counters of one launch through CUPTI, from a cold L2 as in the timed runs.
// Throws Error when the system does not allow it, saying how to change that.
std::map<std::string, double> readCounters(const Plan& plan, const Device& device,
                                           const GpuTimer& timer, const ProgressCallback& report);

}  // namespace roofline
