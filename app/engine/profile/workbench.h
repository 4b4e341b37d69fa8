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

  // Added code may need more registers. This gives the code, or else a version of its PTX that lets
  // as many blocks run at once as the real kernel does. Null when there is none.
  Code keepingOccupancy(Code altered, const std::function<std::string()>& itsPtx,
                        std::size_t launch, const Occupancy& real) const;
  int blocksPerSm(const Code& altered, std::size_t launch) const;
  // With fewer of its blocks resident, such a kernel would never end.
  bool needsEveryBlock(const Occupancy& occupancy) const;
  // How many blocks of a launch one SM holds at a time.
  int residentBlocks(const Occupancy& occupancy) const;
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
  std::shared_ptr<const DeviceBuffers> memory = std::make_shared<DeviceBuffers>(plan.buffers);
  const DeviceBuffers& buffers = *memory;
};

}  // namespace roofline
