#include "kernels/matmul/host/description.h"

#include <algorithm>
#include <cmath>

#include "app/analysis/peaks.h"

namespace roofline::matmul {
namespace {

// No launch of the reference does more multiply-adds than this, or than the output has elements.
constexpr std::int64_t termsPerLaunch = std::int64_t{1} << 31;

void planReference(PlanBuilder& builder, std::int64_t outputs, std::int64_t k) {
  const std::int64_t depth = std::clamp<std::int64_t>(termsPerLaunch / outputs, 1, 1024);
  const std::int64_t slices = std::clamp<std::int64_t>(
      termsPerLaunch / std::max<std::int64_t>(outputs, 256) / depth, 1, ceilDiv(k, depth));
  builder.constants.insert({{"TERMS", depth}, {"SLICES", slices}});
  builder.referenceArguments.push_back({Argument::Kind::Part, "part"});
  builder.check().reference.parts = ceilDiv(k, depth * slices);
}

void planProblem(PlanBuilder& builder) {
  const Dtype dtype = builder.settings.dtype;
  const std::int64_t m = builder.extent(0), n = builder.extent(1), k = builder.extent(2);
  const auto depth = static_cast<double>(k);
  builder.setProblem(
      {{.name = "A", .count = m * k, .columns = k}, {.name = "B", .count = k * n, .columns = n}},
      {.name = "C", .count = m * n, .columns = n}, 2 * static_cast<double>(m * n) * depth);
  planReference(builder, m * n, k);
  // Partial sums wander to about sqrt(K) / 3 and each of K additions rounds one, so the error has
  // a deviation near 0.1 u K. Tensor cores truncate, which adds a bias that grows as K^1.5.
  const double roundoff = unitRoundoff(accumulatorOf(dtype));
  const double truncation = bytesOf(dtype) == 2 ? std::sqrt(depth) / 8 : 0;
  builder.check().tolerance = {(4 + truncation) * roundoff * depth, 2 * unitRoundoff(dtype)};
}

void planTiled(PlanBuilder& builder) {
  requestTiles(builder, builder.constants.at("TILE"), builder.constants.at("TILE"));
}

Planner blockedBy(int tile) {
  return [=](PlanBuilder& builder) { requestTiles(builder, tile, tile); };
}

void planCublas(PlanBuilder& builder) {
  const Dtype dtype = builder.settings.dtype;
  if (dtype == Dtype::Bf16 && architectureOf(builder.device) < 80) {
    throw Error(phrase("cuBLAS multiplies bf16 from compute capability 8.0; this card has %1.",
                       builder.device.computeCapability));
  }
  const Resource tensor = infoOf(dtype).tensorUnit;
  if (hasUnit(builder.device, tensor)) builder.plan.work.moveTo(tensor);
}

Choice padded(const char* name, int a, int b, const Message& title) {
  return {name, {{"PAD_A", a}, {"PAD_B", b}}, title};
}

}  // namespace

void requestTiles(PlanBuilder& builder, std::int64_t rows, std::int64_t cols) {
  Plan& plan = builder.plan;
  plan.work.requestedBytes =
      plan.buffer("A").bytes() * static_cast<double>(ceilDiv(builder.extent(1), cols)) +
      plan.buffer("B").bytes() * static_cast<double>(ceilDiv(builder.extent(0), rows)) +
      plan.output().bytes();
}

Experiment describe() {
  const std::vector<Parameter> tileAndPadding{
      tileParameter(),
      {"padding",
       phrase("Padding"),
       {padded("off", 0, 0, phrase("off")), padded("on", 1, 1, phrase("on")),
        padded("a", 1, 0, phrase("A only")), padded("b", 0, 1, phrase("B only"))},
       "off"}};
  Experiment experiment{
      .title = phrase("Matmul"),
      .extents = {"M", "N", "K"},
      .presets = {{512, 512, 512}, {1024, 1024, 1024}, {2048, 2048, 2048}, {4096, 4096, 4096}},
      .defaultSize = {2048, 2048, 2048},
      .defaultStep = "tiled",
      .plan = planProblem,
      .bestStep = bestStep,
      .steps = withCpuSteps({
          {.name = "uncoalesced",
           .title = phrase("Uncoalesced"),
           .summary = phrase(
               "Neighbouring threads take neighbouring rows, which lie far apart in memory."),
           .plan = blockedBy(1)},
          {.name = "naive",
           .title = phrase("Naive"),
           .summary = phrase("Each thread computes one element of C, and reads its inputs straight "
                             "from global memory."),
           .plan = blockedBy(1)},
          {.name = "tiled",
           .title = phrase("Tiled"),
           .summary = phrase(
               "Each block loads tiles of A and B into shared memory, and reuses them there."),
           .parameters = tileAndPadding,
           .plan = planTiled},
          {.name = "tiled-transposed",
           .title = phrase("Tiled, B transposed"),
           .summary = phrase("B's tile is stored transposed, so a warp reads down a column of it."),
           .parameters = tileAndPadding,
           .plan = planTiled},
          {.name = "register-blocked",
           .title = phrase("Register-blocked"),
           .summary = phrase("Each thread keeps 4×4 sums in registers."),
           .plan = blockedBy(64)},
          {.name = "float4",
           .title = phrase("float4 loads"),
           .summary = phrase("Each load moves four elements, and each thread keeps 8×8 sums."),
           .plan = blockedBy(128)},
          {.name = "double-buffered",
           .title = phrase("Double-buffered"),
           .summary = phrase("The next tiles load while the current ones are multiplied."),
           .plan = blockedBy(128)},
          {.name = "warp-tiled",
           .title = phrase("Warp-tiled"),
           .summary = phrase(
               "Each warp covers a squarer piece of C, so it reads less from shared memory."),
           .plan = blockedBy(128)},
          {.name = "cublas",
           .title = phrase("cuBLAS"),
           .summary = phrase("This is NVIDIA's library. Its fp32 is true FP32, never TF32."),
           .runner = Runner::Vendor,
           .plan = planCublas},
      })};
  for (const auto& more : {advancedSteps(), fittedSteps(), {splitStep()}})
    experiment.steps.insert(experiment.steps.end() - 1, more.begin(), more.end());
  return experiment;
}

}  // namespace roofline::matmul
