#pragma once

#include "app/engine/gpu/job.h"

namespace roofline {

// Runs the whole grid with every access watched, for up to about `limitMs`. It needs
// enableTracing(). Throws Refusal only when the GPU has too little memory free.
HazardCheck checkHazards(const Job& job, double limitMs, const Report& report);

}  // namespace roofline
