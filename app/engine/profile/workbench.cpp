#include "app/engine/profile/workbench.h"

#include <algorithm>

#include "app/engine/compile/toolkit.h"
#include "app/engine/ptx/operations.h"
#include "app/engine/ptx/rewrites.h"

namespace roofline {

Code withPtx(const CompiledProgram& compiled, const std::string& ptx, const Heartbeat& heartbeat) {
  return std::make_shared<const CompiledProgram>(
      CompiledProgram{.cubin = assemble(ptx, heartbeat), .ptx = ptx, .kernels = compiled.kernels});
}

int Workbench::blocksPerSm(const Code& altered, std::size_t launch) const {
  const Executable executable(plan, altered, buffers.addresses());
  return executable.module().kernel(launch).occupancy(plan.program.launches.at(launch)).blocksPerSm;
}

bool Workbench::needsEveryBlock(const Occupancy& occupancy) const {
  return plan.program.launches.front().cooperative ||
         (ptx::pollsMemory(module) &&
          occupancy.gridBlocks <= std::int64_t{occupancy.blocksPerSm} * device.smCount);
}

int Workbench::residentBlocks(const Occupancy& occupancy) const {
  return static_cast<int>(
      std::min<std::int64_t>(occupancy.blocksPerSm, ceilDiv(occupancy.gridBlocks, device.smCount)));
}

Code Workbench::keepingOccupancy(Code altered, const std::function<std::string()>& itsPtx,
                                 std::size_t launch, const Occupancy& real) const {
  if (blocksPerSm(altered, launch) >= residentBlocks(real)) return altered;
  altered = withPtx(*code,
                    ptx::withBlocksPerSm({itsPtx(), {}}, code->kernels.at(launch).symbol,
                                         real.blockThreads, residentBlocks(real)),
                    [&] { report(Phase::Profiling); });
  return blocksPerSm(altered, launch) >= residentBlocks(real) ? altered : nullptr;
}

std::optional<Plan> Workbench::withBlocksPerSm(std::size_t launch, const Occupancy& occupancy,
                                               int blocks) const {
  const int bytes = device.sharedPerSm / (blocks + 1) + 1;
  if (blocks == 0 || bytes > device.sharedPerBlockOptIn || bytes <= occupancy.sharedBytes)
    return std::nullopt;
  Plan crowded = plan;
  crowded.program.launches.at(launch).sharedBytes += bytes - occupancy.sharedBytes;
  return crowded;
}

double Workbench::time(const Action& run, double roughMs) const {
  std::vector<double> samples(roughMs < 1 ? 7 : (roughMs < 20 ? 3 : 1));
  // The GPU may have slowed down while the compiler worked.
  timer.wake([&] { report(Phase::Profiling); });
  for (double& sample : samples) {
    report(Phase::Profiling);
    buffers.poison();
    sample = timer.timeCold(run);
  }
  return summarize(samples).median;
}

}  // namespace roofline
