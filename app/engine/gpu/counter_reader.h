#pragma once

#include "app/engine/gpu/job.h"
#include "app/engine/gpu/stopwatch.h"

namespace roofline {

// Reads the hardware counters of one launch through CUPTI, from a cold L2 as in the timed runs.
// Throws Refusal when the system does not allow it, saying how to change that.
std::map<std::string, double> readCounters(const Job& job, const Stopwatch& stopwatch,
                                           const Report& report);

}  // namespace roofline
