#pragma once

#include "app/engine/cuda/executable.h"
#include "app/engine/measure/checker.h"

namespace roofline {

struct FailedRun {
  const Plan& plan;
  const Executable& executable;
  const DeviceBuffers& buffers;  // They still hold the wrong output, and are of no use afterwards.
  const Checker& checker;
};

// Says why an edit's values are wrong, as far as its instructions and another launch can show.
Message diagnose(const WrongResult& wrong, const FailedRun& run);

}  // namespace roofline
