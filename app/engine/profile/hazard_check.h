#pragma once

#include "app/catalog/plan.h"
#include "app/engine/measure/progress.h"

namespace roofline {

// Runs the whole grid with every access watched, for up to about `limitMs`. It needs
// enableTracing(). Throws Error only when the GPU has too little memory free.
HazardCheck checkHazards(const Plan& plan, const Device& device, double limitMs,
                         const ProgressCallback& report);

}  // namespace roofline
