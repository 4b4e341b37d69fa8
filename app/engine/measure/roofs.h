#pragma once

#include "app/engine/measure/measurer.h"

namespace roofline {

// Runs the micro-benchmarks. A roof is the best rate seen, since nothing can flatter one.
MeasuredRoofs measureRoofs(Measurer& measurer, const ProgressCallback& report);

}  // namespace roofline
