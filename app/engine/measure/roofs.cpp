#include "app/engine/measure/roofs.h"

#include <algorithm>

#include "app/analysis/peaks.h"
#include "app/engine/cuda/probe_kernels.h"

namespace roofline {
namespace {

// Queues work that grows with `scale`, and returns its FLOPs or bytes.
using Probe = std::function<double(int scale)>;

// Doubles the work until a launch is long enough to hide its start, on a slow card or a fast one.
double bestRate(const GpuTimer& timer, const Probe& probe, int largestScale = 1 << 20) {
  constexpr double longEnoughMs = 2;
  constexpr int samples = 5;
  double work = 0;
  int scale = 1;
  const auto sample = [&] { return timer.timeCold([&] { work = probe(scale); }); };
  sample();  // Loads the code.
  while (scale < largestScale && sample() < longEnoughMs) scale *= 2;
  double best = 0;
  for (int i = 0; i < samples; ++i) {
    const double milliseconds = sample();
    best = std::max(best, work / milliseconds / 1e6);
  }
  return best;
}

double readRate(const Measurer& measurer, std::size_t bytes, int mostPasses) {
  const DeviceMemory buffer(bytes);
  buffer.fill(1);
  return bestRate(
      measurer.timer(),
      [&](int passes) {
        return launchRead(buffer.get(), bytes, passes, measurer.device().smCount);
      },
      mostPasses);
}

// Only cuBLAS reaches the tensor cores' best instructions on every card.
double tensorRate(const Measurer& measurer, Dtype dtype) {
  constexpr std::int64_t side = 4096;
  const Plan plan{.buffers = {{"A", BufferRole::Input, dtype, side * side},
                              {"B", BufferRole::Input, dtype, side * side},
                              {"C", BufferRole::Output, dtype, side * side}},
                  .baseline = Baseline{Runner::Vendor, "matmul", {side, side, side}}};
  const DeviceBuffers buffers(plan.buffers);
  const Executable launch(plan, measurer.device(), buffers.addresses());
  return bestRate(
      measurer.timer(),
      [&](int /*scale*/) {
        launch();
        return 2.0 * side * side * side;
      },
      1);
}

}  // namespace

MeasuredRoofs measureRoofs(Measurer& measurer, const ProgressCallback& report) {
  // They are kept for good, so they must not be those of half a GPU.
  if (observeGpu().busy)
    throw Error(phrase("Another program is using the GPU, so its roofs were not measured."));
  measurer.releaseBuffers();
  const Device& device = measurer.device();
  const GpuTimer& timer = measurer.timer();
  std::size_t free = 0;
  std::size_t total = 0;
  check(cudaMemGetInfo(&free, &total), "asking for free memory");
  const auto fmas = [&](Dtype type) {
    return bestRate(timer, [&](int scale) { return launchFmas(type, scale, device.smCount); });
  };
  const std::map<Resource, std::function<double()>> probes{
      {Resource::Fp32, [&] { return fmas(Dtype::Fp32); }},
      {Resource::Fp64, [&] { return fmas(Dtype::Fp64); }},
      {Resource::Tensor16, [&] { return tensorRate(measurer, Dtype::Fp16); }},
      {Resource::Tensor64, [&] { return tensorRate(measurer, Dtype::Fp64); }},
      // One pass, so that no byte can come from a cache.
      {Resource::Dram,
       [&] { return readRate(measurer, std::min<std::size_t>(free / 4, 4ULL << 30), 1); }},
      {Resource::L2,
       [&] {
         return readRate(measurer, std::max<std::int64_t>(device.l2Bytes / 4, 1 << 16), 1 << 20);
       }},
      {Resource::L1, [&] {
         return bestRate(timer,
                         [&](int scale) { return launchSharedLoads(scale, device.smCount); });
       }}};

  MeasuredRoofs roofs{.device = device.id};
  for (const auto& [resource, probe] : probes) {
    report(Phase::Timing);
    if (hasUnit(device, resource)) roofs.rates[resource] = probe();
  }
  roofs.launchFloorMs = sampleRepeatedly([&] { return timer.timeCold([] { launchEmpty(); }); }, 0,
                                         usualWarmUpMs, [] {})
                            .median;
  return roofs;
}

}  // namespace roofline
