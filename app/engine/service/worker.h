#pragma once

#include "app/base/names.h"

namespace roofline {

// Tracing and counting each hook into the driver, so they get a process apart from the timing.
// Where CUDA does not start with the tracer's hook, a profiler does the rest of its work.
enum class Role { Timer, Tracer, Counter, Profiler };
template <>
struct Names<Role> {
  static constexpr std::array values{"timer", "tracer", "counter", "profiler"};
};

// The child that touches CUDA. It lists the GPUs, then answers requests until its input closes or
// CUDA fails. Returns the exit code.
int runWorker(Role role, double launchLimitSeconds);

}  // namespace roofline
