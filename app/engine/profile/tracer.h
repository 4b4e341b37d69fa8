#pragma once

#include "app/base/error.h"
#include "app/catalog/plan.h"
#include "app/engine/measure/progress.h"
#include "app/model/trace.h"

namespace roofline {

// The Sanitizer API is not in this build, or does not work on this system.
class SanitizerUnavailable : public Error {
 public:
  using Error::Error;
};

// Must come before the process's first CUDA call, and never in a process that times kernels.
void enableTracing();

// Records the addresses that whole blocks of the compiled kernel issue. Needs no counter
// permission. Throws Error, with the reason, when the kernel cannot be traced.
Trace traceKernel(const Plan& plan, const Device& device, const ProgressCallback& report);

}  // namespace roofline
