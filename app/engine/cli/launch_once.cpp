#include <cuda_profiler_api.h>

#include "app/engine/cli/commands.h"
#include "app/engine/gpu/devices.h"
#include "app/engine/gpu/job.h"
#include "app/engine/gpu/problem.h"

namespace roofline {

int launchOnce(const CommandLine& line) {
  const auto runs = expand(line.selection);
  if (runs.size() != 1) throw Refusal(phrase("This takes one step and one value for each option."));
  const auto devices = queryDevices();
  check(cudaSetDevice(line.deviceIndex), "choosing the GPU");
  const Job job(runs.front().request, devices.at(line.deviceIndex));
  if (job.step().onCpu()) throw Refusal(phrase("A run on the CPU has no GPU counters."));

  const Problem problem(job.settings(), job.plan(), /*withReference=*/false);
  const Launch launch = job.prepare(problem.operands());
  problem.resetOutput(job.plan());
  check(cudaProfilerStart(), "starting the profiler");
  launch();
  check(cudaDeviceSynchronize(), "running the kernel");
  check(cudaProfilerStop(), "stopping the profiler");
  return 0;
}

}  // namespace roofline
