#pragma once

#include "app/catalog/plan.h"
#include "app/engine/cuda/gpu_timer.h"
#include "app/engine/measure/progress.h"
#include "app/model/profile.h"
#include "app/model/trace.h"

namespace roofline {

struct ProfilerOptions {
  double launchLimitMs = 10'000;
  std::vector<Limit> failedWhatIfs;  // These are listed as failed, and not tried.
  std::function<void(Trace)> onTrace;
  // Also called before each what-if runs, with that one last and listed as failed. So if it ends
  // the process, the last profile sent says which one did.
  std::function<void(Profile)> onProfile;
};

// Counts, traces and times altered copies of a plan's kernels. None of it needs a permission. When
// only the trace cannot be made, the profile is given before the Error is thrown.
void profileKernels(const Plan& plan, const Device& device, const GpuTimer& timer,
                    const ProfilerOptions& options, const ProgressCallback& report);

}  // namespace roofline
