#include <cmath>

#include "app/core/peaks.h"
#include "kernels/matmul/shape.h"

namespace roofline::matmul {
namespace {

void planProblem(Plan& plan, const Settings& settings, const Device& /*device*/) {
  const auto [m, n, k] = Shape(settings);
  const auto depth = static_cast<double>(k);
  plan.inputs = {{"A", m * k}, {"B", k * n}};
  plan.output = {"C", m * n};
  plan.outputColumns = n;
  plan.flops = 2 * static_cast<double>(m * n) * depth;
  // Partial sums wander to about sqrt(K) / 3 and each of K additions rounds one, so the error has
  // a deviation near 0.1 u K. Tensor cores truncate, which adds a bias that grows as K^1.5.
  const double roundoff = unitRoundoff(accumulatorOf(settings.dtype));
  const double truncation = bytesOf(settings.dtype) == 2 ? std::sqrt(depth) / 8 : 0;
  plan.tolerance = {(4 + truncation) * roundoff * depth, 2 * unitRoundoff(settings.dtype)};
}

// A block reads its rows of A and its columns of B once for each tile of C that it computes.
double requestedBytes(const Settings& settings, std::int64_t tileRows, std::int64_t tileCols) {
  const auto [m, n, k] = Shape(settings);
  const auto product = [](std::int64_t a, std::int64_t b) {
    return static_cast<double>(a) * static_cast<double>(b);
  };
  return bytesOf(settings.dtype) * (product(m * k, ceilDiv(n, tileCols)) +
                                    product(k * n, ceilDiv(m, tileRows)) + product(m, n));
}

void planNaive(Plan& plan, const Settings& settings, const Device& /*device*/) {
  coverWithTiles(plan, settings, 16, 16, {16, 16});
  plan.requestedBytes = requestedBytes(settings, 1, 1);
}

void planUncoalesced(Plan& plan, const Settings& settings, const Device& device) {
  const Shape shape(settings);
  planNaive(plan, settings, device);
  plan.grid = gridOf(ceilDiv(shape.m, 16), ceilDiv(shape.n, 16));
}

void planTiled(Plan& plan, const Settings& settings, const Device& /*device*/) {
  const int tile = settings.number("tile");
  const std::string& padding = settings.params.at("padding");
  coverWithTiles(plan, settings, tile, tile, {tile, tile});
  plan.templateArguments = {tile, padding == "on" || padding == "a" ? 1 : 0,
                            padding == "on" || padding == "b" ? 1 : 0};
}

Planner blockedBy(int tile) {
  return [=](Plan& plan, const Settings& settings, const Device& /*device*/) {
    coverWithTiles(plan, settings, tile, tile, {16, 16});
  };
}

void planCublas(Plan& plan, const Settings& settings, const Device& device) {
  if (settings.dtype == Dtype::Bf16 && architectureOf(device) < 80) {
    throw Refusal(phrase("cuBLAS multiplies bf16 from compute capability 8.0; this card has %1.",
                         device.computeCapability));
  }
  const Resource tensor = settings.dtype == Dtype::Fp64 ? Resource::Tensor64 : Resource::Tensor16;
  if (settings.dtype != Dtype::Fp32 && hasUnit(device, tensor)) plan.unit = tensor;
}

}  // namespace

void coverWithTiles(Plan& plan, const Settings& settings, int rows, int cols, Extent block) {
  const Shape shape(settings);
  plan.block = block;
  plan.grid = gridOf(ceilDiv(shape.n, cols), ceilDiv(shape.m, rows));
  plan.requestedBytes = requestedBytes(settings, rows, cols);
}

Experiment describe() {
  const std::vector<Parameter> tileAndPadding{
      tileParameter(), {"padding", phrase("Padding"), {"off", "on", "a", "b"}, "off"}};
  Experiment experiment{
      .title = phrase("Matmul"),
      .entry = "matmul",
      .extents = {"M", "N", "K"},
      .presets = {{512, 512, 512}, {1024, 1024, 1024}, {2048, 2048, 2048}, {4096, 4096, 4096}},
      .defaultSize = {2048, 2048, 2048},
      .defaultStep = "tiled",
      .plan = planProblem,
      .steps = withCpuSteps({
          {.name = "uncoalesced",
           .title = phrase("Uncoalesced"),
           .summary = phrase("Neighbouring threads take neighbouring rows, far apart in memory."),
           .plan = planUncoalesced,
           .launch = {"16, 16", "M / 16, N / 16"}},
          {.name = "naive",
           .title = phrase("Naive"),
           .summary = phrase("One element of C a thread, straight from global memory."),
           .plan = planNaive,
           .launch = {"16, 16", "N / 16, M / 16"}},
          {.name = "tiled",
           .title = phrase("Tiled"),
           .summary = phrase("A block stages tiles of A and B in shared memory."),
           .parameters = tileAndPadding,
           .plan = planTiled,
           .launch = {"TILE, TILE", "N / TILE, M / TILE"}},
          {.name = "tiled-transposed",
           .title = phrase("Tiled, B transposed"),
           .summary = phrase("B's tile is stored transposed, so a warp walks down a column."),
           .parameters = tileAndPadding,
           .plan = planTiled,
           .launch = {"TILE, TILE", "N / TILE, M / TILE"}},
          {.name = "register-blocked",
           .title = phrase("Register-blocked"),
           .summary = phrase("Each thread keeps 4×4 sums in registers."),
           .plan = blockedBy(64),
           .launch = {"16, 16", "N / 64, M / 64"}},
          {.name = "float4",
           .title = phrase("float4 loads"),
           .summary = phrase("Four elements a load, and 8×8 sums a thread."),
           .plan = blockedBy(128),
           .launch = {"16, 16", "N / 128, M / 128"}},
          {.name = "double-buffered",
           .title = phrase("Double-buffered"),
           .summary = phrase("The next tiles load while the current ones are multiplied."),
           .plan = blockedBy(128),
           .launch = {"16, 16", "N / 128, M / 128"}},
          {.name = "warp-tiled",
           .title = phrase("Warp-tiled"),
           .summary = phrase("A squarer warp reads less from shared memory."),
           .plan = blockedBy(128),
           .launch = {"16, 16", "N / 128, M / 128"}},
          {.name = "cublas",
           .title = phrase("cuBLAS"),
           .summary = phrase("NVIDIA's library. fp32 is true FP32, never TF32."),
           .runner = Runner::Vendor,
           .plan = planCublas},
      })};
  const auto upper = upperSteps();
  experiment.steps.insert(experiment.steps.end() - 1, upper.begin(), upper.end());
  return experiment;
}

}  // namespace roofline::matmul
