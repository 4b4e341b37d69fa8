#pragma once

#include "app/base/error.h"
#include "app/engine/profile/block_counter.h"
#include "app/model/trace.h"

namespace roofline {

// The Sanitizer API is not in this build, or does not work on this system.
class SanitizerUnavailable : public Error {
 public:
  using Error::Error;
};

// Must come before the process's first CUDA call, and never in a process that times kernels.
void enableTracing();

// One machine instruction's accesses, with the PTX that it came from.
struct TracedInstruction {
  const ptx::Instruction* origin = nullptr;
  AccessGroup accesses;
  bool oneAddress = false;  // Every lane had the same one, every time.
};

struct LaunchTrace {
  Trace trace;
  std::vector<TracedInstruction> instructions;
};

// Records the addresses that the sample's blocks issue, and scales them by the counts. With no
// counts, each block stands for as many as the next. One of them is
// followed from its first access to its last. Throws Error, with the reason.
LaunchTrace traceLaunch(const Workbench& bench, std::size_t launch, const LaunchCounts& counts);

}  // namespace roofline
