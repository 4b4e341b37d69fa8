#include "app/engine/profile/workbench.h"

#include "app/engine/compile/toolkit.h"

namespace roofline {

Code withPtx(const CompiledProgram& compiled, const std::string& ptx, const Heartbeat& heartbeat) {
  return std::make_shared<const CompiledProgram>(
      CompiledProgram{.cubin = assemble(ptx, heartbeat), .kernels = compiled.kernels});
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
  for (double& sample : samples) {
    report(Phase::Profiling);
    buffers.poison();
    sample = timer.timeCold(run);
  }
  return summarize(samples).median;
}

}  // namespace roofline
