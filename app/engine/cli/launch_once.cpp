#include <cuda_profiler_api.h>

#include "app/catalog/planner.h"
#include "app/engine/cli/commands.h"
#include "app/engine/cuda/buffers.h"
#include "app/engine/cuda/devices.h"
#include "app/engine/cuda/executable.h"

namespace roofline {

int launchOnce(const CommandLine& line) try {
  const auto runs = expand(line.selection);
  if (runs.size() != 1) throw Error(phrase("This takes one step and one value for each option."));
  const auto devices = queryDevices();
  const Device& device = chooseDevice(devices, line.deviceIndex);
  check(cudaSetDevice(line.deviceIndex), "choosing the GPU");
  const Request request = applicable(runs, device).front();
  const Plan plan = makePlan(request.settings, device, request.source);
  if (plan.onCpu()) throw Error(phrase("A run on the CPU has no GPU counters."));
  const DeviceBuffers buffers(plan.buffers);
  const Executable launch(plan, device, buffers.addresses());
  buffers.poison();
  check(cudaProfilerStart(), "starting the profiler");
  launch();
  check(cudaDeviceSynchronize(), "running the kernel");
  check(cudaProfilerStop(), "stopping the profiler");
  return 0;
} catch (const NoRoom& noRoom) {
  throw Error(describe(noRoom));
}

}  // namespace roofline
