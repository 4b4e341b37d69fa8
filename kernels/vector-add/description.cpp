#include "kernels/experiment.h"

namespace roofline::vector_add {
namespace {

constexpr int blockThreads = 256;

void planProblem(Plan& plan, const Settings& settings, const Device& /*device*/) {
  const std::int64_t n = settings.size[0];
  plan.inputs = {{"a", n}, {"b", n}};
  plan.output = {"c", n};
  plan.flops = static_cast<double>(n);
  plan.requestedBytes = plan.minimumBytes(settings.dtype);
  plan.tolerance.relative = 2 * unitRoundoff(settings.dtype);
}

Planner threadsOf(bool sixteenBytes) {
  return [=](Plan& plan, const Settings& settings, const Device& /*device*/) {
    const std::int64_t perThread = sixteenBytes ? 16 / bytesOf(settings.dtype) : 1;
    plan.block = {blockThreads};
    plan.grid = {ceilDiv(settings.size[0], perThread * blockThreads)};
  };
}

}  // namespace

Experiment describe() {
  return {.title = phrase("Vector add"),
          .entry = "vectorAdd",
          .extents = {"N"},
          .presets = {{1 << 10}, {1 << 20}, {1 << 24}, {1 << 28}},
          .defaultSize = {1 << 24},
          .defaultStep = "scalar",
          .plan = planProblem,
          .steps = withCpuSteps({
              {.name = "scalar",
               .title = phrase("One element a thread"),
               .summary = phrase("Each thread adds one pair; a warp's loads merge."),
               .plan = threadsOf(false),
               .launch = {"256", "N / 256"}},
              {.name = "wide",
               .title = phrase("16-byte loads"),
               .summary = phrase("Wider loads keep more bytes in flight."),
               .plan = threadsOf(true),
               .launch = {"256", "N / (4096 / BYTES)"}},
              {.name = "cub",
               .title = phrase("CUB"),
               .summary = phrase("NVIDIA's library."),
               .runner = Runner::Vendor},
          })};
}

}  // namespace roofline::vector_add
