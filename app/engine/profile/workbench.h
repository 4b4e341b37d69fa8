#pragma once

#include "app/engine/compile/signature.h"
#include "app/engine/cuda/buffers.h"
#include "app/engine/cuda/executable.h"
#include "app/engine/cuda/gpu_timer.h"
#include "app/engine/measure/progress.h"
#include "app/engine/ptx/module.h"

namespace roofline {

using Code = std::shared_ptr<const CompiledProgram>;

// The same kernels from other PTX. Any thread may call it. Throws CompileError.
Code withPtx(const CompiledProgram& compiled, const std::string& ptx, const Heartbeat& heartbeat);

// A plan's kernels and data, on which altered copies of those kernels are tried.
struct Workbench {
  // The median time of a whole run, from a reset output and an evicted L2.
  double time(const Action& run, double roughMs) const;

  // The plan with unused shared memory in one launch, so that an SM holds only this many of its
  // blocks. Empty when that cannot be arranged.
  std::optional<Plan> withBlocksPerSm(std::size_t launch, const Occupancy& occupancy,
                                      int blocks) const;

  const Plan& plan;
  const Device& device;
  const GpuTimer& timer;
  const ProgressCallback& report;
  Code code = compileChecked(plan, device);
  ptx::Module module{code->ptx, plan.program.source};
  DeviceBuffers buffers{plan.buffers};
};

}  // namespace roofline
