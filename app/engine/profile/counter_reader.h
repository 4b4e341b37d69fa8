#pragma once

#include "app/catalog/plan.h"
#include "app/engine/cuda/gpu_timer.h"
#include "app/engine/measure/progress.h"
#include "app/model/counters.h"

namespace roofline {

// Reads the hardware counters of one run of each plan through CUPTI, from a cold L2 as in the timed
// runs. Starting a pass takes far longer than a kernel, so many plans cost little more than one; a
// baseline must come alone. Throws Error when the system does not allow it, saying how to change
// that.
std::vector<Metrics> readCounters(const std::vector<Plan>& plans, const Device& device,
                                  const GpuTimer& timer, const ProgressCallback& report);

}  // namespace roofline
