#include "app/engine/gpu/roofs.h"

#include <algorithm>

#include "app/core/peaks.h"
#include "app/engine/gpu/probe_kernels.h"

namespace roofline {
namespace {

// Queues work that grows with `scale`, and returns its FLOPs or bytes.
using Probe = std::function<double(int scale)>;

// Doubles the work until a launch is long enough to hide its start, on a slow card or a fast one.
double bestRate(const Stopwatch& stopwatch, const Probe& probe, int largestScale = 1 << 20) {
  constexpr double longEnoughMs = 2;
  constexpr int samples = 5;
  double work = 0;
  int scale = 1;
  const auto sample = [&] { return stopwatch.timeCold([&] { work = probe(scale); }); };
  sample();  // Loads the code.
  while (scale < largestScale && sample() < longEnoughMs) scale *= 2;
  double best = 0;
  for (int i = 0; i < samples; ++i) {
    const double milliseconds = sample();
    best = std::max(best, work / milliseconds / 1e6);
  }
  return best;
}

double readRate(const Bench& bench, std::size_t bytes, int mostPasses) {
  const DeviceMemory buffer(bytes);
  buffer.fill(1);
  return bestRate(
      bench.stopwatch(),
      [&](int passes) { return launchRead(buffer.get(), bytes, passes, bench.device().smCount); },
      mostPasses);
}

// Only cuBLAS reaches the tensor cores' best instructions on every card.
double tensorRate(const Bench& bench, Dtype dtype) {
  constexpr std::int64_t side = 4096;
  const Settings settings{"matmul/cublas", dtype, {side, side, side}};
  const Job job({.settings = settings}, bench.device());
  const Problem problem(settings, job.plan(), /*withReference=*/false);
  const Launch launch = job.prepare(problem.operands());
  return bestRate(
      bench.stopwatch(),
      [&](int /*scale*/) {
        launch();
        return job.plan().flops;
      },
      1);
}

}  // namespace

MeasuredRoofs measureRoofs(Bench& bench, const Report& report) {
  // They are kept for good, so they must not be those of half a GPU.
  if (observeGpu().busy)
    throw Refusal(phrase("Another program is using the GPU, so its roofs were not measured."));
  bench.releaseProblem();
  const Device& device = bench.device();
  const Stopwatch& stopwatch = bench.stopwatch();
  std::size_t free = 0;
  std::size_t total = 0;
  check(cudaMemGetInfo(&free, &total), "asking for free memory");
  const auto fmas = [&](Dtype type) {
    return bestRate(stopwatch, [&](int scale) { return launchFmas(type, scale, device.smCount); });
  };
  const std::map<Resource, std::function<double()>> probes{
      {Resource::Fp32, [&] { return fmas(Dtype::Fp32); }},
      {Resource::Fp64, [&] { return fmas(Dtype::Fp64); }},
      {Resource::Tensor16, [&] { return tensorRate(bench, Dtype::Fp16); }},
      {Resource::Tensor64, [&] { return tensorRate(bench, Dtype::Fp64); }},
      // One pass, so that no byte can come from a cache.
      {Resource::Dram,
       [&] { return readRate(bench, std::min<std::size_t>(free / 4, 4ULL << 30), 1); }},
      {Resource::L2,
       [&] {
         return readRate(bench, std::max<std::int64_t>(device.l2Bytes / 4, 1 << 16), 1 << 20);
       }},
      {Resource::L1, [&] {
         return bestRate(stopwatch,
                         [&](int scale) { return launchSharedLoads(scale, device.smCount); });
       }}};

  MeasuredRoofs roofs{.device = device.id};
  for (const auto& [resource, probe] : probes) {
    report(Stage::Timing);
    if (hasUnit(device, resource)) roofs.rates[resource] = probe();
  }
  roofs.launchFloorMs =
      sampleRepeatedly([&] { return stopwatch.timeCold(launchEmpty); }, 0, [] {}).median;
  return roofs;
}

}  // namespace roofline
