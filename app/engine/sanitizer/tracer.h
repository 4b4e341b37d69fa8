#pragma once

#include "app/engine/gpu/job.h"

namespace roofline {

// The Sanitizer API is not in this build, or does not work on this system.
class SanitizerUnavailable : public Refusal {
 public:
  using Refusal::Refusal;
};

// Must come before the process's first CUDA call, and never in a process that times kernels.
void enableTracing();

// Records the addresses that whole blocks of the compiled kernel issue. Needs no counter
// permission. Throws Refusal, with the reason, when the kernel cannot be traced.
Trace traceKernel(const Job& job, const Report& report);

}  // namespace roofline
