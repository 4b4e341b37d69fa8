#pragma once

#include "app/engine/gpu/bench.h"

namespace roofline {

// Runs the micro-benchmarks. A roof is the best rate seen, since nothing can flatter one.
MeasuredRoofs measureRoofs(Bench& bench, const Report& report);

}  // namespace roofline
