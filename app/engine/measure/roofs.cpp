#include "app/engine/measure/roofs.h"

#include <algorithm>

#include "app/analysis/peaks.h"
#include "app/engine/cuda/probe_kernels.h"

namespace roofline {
namespace {

// Queues work that grows with `scale`, and returns its FLOPs or bytes.
using Probe = std::function<double(int scale)>;

struct Rate {
  double value = 0;
  int smClockKhz = 0;
};

// Doubles the work until a launch is long enough to hide its start, on a slow card or a fast one.
Rate bestRate(const GpuTimer& timer, const Probe& probe, int largestScale = 1 << 20) {
  constexpr double longEnoughMs = 2;
  constexpr int samples = 5;
  double work = 0;
  int scale = 1;
  const auto sample = [&] { return timer.timeCold([&] { work = probe(scale); }); };
  sample();  // Loads the code.
  while (scale < largestScale && sample() < longEnoughMs) scale *= 2;
  timer.wake([] {});
  Rate best;
  for (int i = 0; i < samples; ++i) {
    const double milliseconds = sample();
    const Rate rate{work / milliseconds / 1e6, readSmClock()};
    if (rate.value > best.value) best = rate;
  }
  return best;
}

Rate readRate(const Measurer& measurer, std::size_t bytes, int mostPasses) {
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
Rate tensorRate(const Measurer& measurer, Dtype dtype) {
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

// Roofs are kept, so they must not be those of half a GPU. A desktop's turns are brief.
void refuseIfBusy() {
  for (int tries = 0; tries < 2; ++tries) {
    if (!gpuIsBusy()) return;
  }
  throw Error(phrase("Another program is using the GPU, so its roofs were not measured."));
}

}  // namespace

MeasuredRoofs measureRoofs(Measurer& measurer, const ProgressCallback& report) {
  refuseIfBusy();
  measurer.releaseBuffers();
  const Device& device = measurer.device();
  const GpuTimer& timer = measurer.timer();
  const auto free = static_cast<std::size_t>(freeGpuBytes());
  const auto fmas = [&](Dtype type) {
    return bestRate(timer, [&](int scale) { return launchFmas(type, scale, device.smCount); });
  };
  const std::map<Resource, std::function<Rate()>> probes{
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
    if (!hasUnit(device, resource)) continue;
    const Rate rate = probe();
    roofs.rates[resource] = rate.value;
    if (rate.smClockKhz > 0) roofs.smClocksKhz[resource] = rate.smClockKhz;
  }
  refuseIfBusy();
  roofs.launchFloorMs = sampleRepeatedly([&] { return timer.timeCold([] { launchEmpty(); }); }, 0,
                                         usualWarmUpMs, [] {})
                            .median;
  return roofs;
}

}  // namespace roofline
