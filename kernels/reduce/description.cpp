#include <algorithm>
#include <cmath>

#include "app/core/format.h"
#include "kernels/experiment.h"

namespace roofline::reduce {
namespace {

constexpr int passesInsideKernel = 8;  // A power of two, so that dividing by it is exact.

// Inputs average 1, so any dropped block leaves a hole about as large as its element count.
void planProblem(Plan& plan, const Settings& settings, const Device& /*device*/) {
  const std::int64_t n = settings.size[0];
  plan.inputs = {{"values", n}};
  plan.inputLow = 0.5;
  plan.inputHigh = 1.5;
  plan.output = {"total", 1};
  plan.outputType = Dtype::Fp64;
  plan.sumsInputs = true;
  plan.flops = static_cast<double>(n);
  plan.requestedBytes = static_cast<double>(n) * bytesOf(settings.dtype);
}

// A bound on the deviation of rounding error when `chains` running sums, each of `length` terms,
// add up to n between them. One addition to a sum s deviates by at most u s / sqrt(3).
double chainError(Dtype type, double n, double chains, double length) {
  return unitRoundoff(type) * n / std::sqrt(chains) * std::sqrt(length) / 3;
}

// How a step orders its additions: threads' running sums, a tree a block, then the total.
struct Summation {
  double threads;
  double blocks;
  double addsToTotal;
};

void setTolerance(Plan& plan, const Settings& settings, Summation shape) {
  constexpr double deviations = 5;
  const auto n = static_cast<double>(settings.size[0]);
  const Dtype partial = accumulatorOf(settings.dtype);
  const double threads = std::min(shape.threads, n);
  const double blocks = std::clamp(shape.blocks * threads / shape.threads, 1.0, n);
  const double inThreads = chainError(partial, n, threads, std::ceil(n / threads));
  const double inTrees = 2 * unitRoundoff(partial) * n / std::sqrt(blocks);
  const double inTotal = chainError(plan.outputType, n, 1, shape.addsToTotal);
  plan.tolerance.absolute = deviations * std::hypot(inThreads, inTrees, inTotal);
}

void planBlocks(Plan& plan, const Settings& settings, std::int64_t blocks, double addsToTotal) {
  const int block = settings.number("block");
  plan.block = {block};
  plan.grid = {blocks};
  plan.addsToOutput = true;
  plan.templateArguments.insert(plan.templateArguments.begin(), block);
  *plan.requestedBytes += addsToTotal / plan.passes * bytesOf(plan.outputType);
  const auto blockCount = static_cast<double>(blocks);
  setTolerance(plan, settings, {blockCount * block, blockCount, addsToTotal});

  const double share = std::max<double>(block, static_cast<double>(settings.size[0]) / blockCount);
  if (plan.tolerance.absolute > share / 2) {
    throw Refusal(phrase(
        "This step cannot sum %1 elements accurately in %2: its rounding error could reach %3, "
        "enough to hide a lost block of %4. Use fp64, fewer elements or another step.",
        formatCount(static_cast<double>(settings.size[0])), nameOf(accumulatorOf(settings.dtype)),
        formatNumber(plan.tolerance.absolute, 2), formatCount(share)));
  }
}

void planAtomic(Plan& plan, const Settings& settings, const Device& /*device*/) {
  plan.outputType = accumulatorOf(settings.dtype);
  planBlocks(plan, settings, ceilDiv(settings.size[0], settings.number("block")),
             static_cast<double>(settings.size[0]));
}

void planTree(Plan& plan, const Settings& settings, const Device& /*device*/) {
  const std::int64_t blocks = ceilDiv(settings.size[0], settings.number("block"));
  planBlocks(plan, settings, blocks, static_cast<double>(blocks));
}

// `bytesAtOnce` is what a thread takes in one turn of its loop; 0 means one element.
Planner strideBy(int bytesAtOnce) {
  return [=](Plan& plan, const Settings& settings, const Device& device) {
    const std::int64_t blocks = std::int64_t{device.smCount} * settings.number("blocks_per_sm");
    plan.passes = settings.params.at("timing") == "inside" ? passesInsideKernel : 1;
    plan.templateArguments = {plan.passes};
    planBlocks(plan, settings, blocks, static_cast<double>(blocks * plan.passes));
    // A short array then reaches fewer threads, each with a longer sum.
    plan.tolerance.absolute *= std::max(1.0, std::sqrt(bytesAtOnce / 16.0));
  };
}

// An edit's order of additions is not known, so this allows the worst that its launch makes likely:
// one running sum per block, or every element added to the total by itself. A lost element shows on
// the exact inputs, whatever this allows.
void planEdit(Plan& plan, const Settings& settings, const Device& /*device*/) {
  const auto n = static_cast<double>(settings.size[0]);
  const double blocks = std::min(static_cast<double>(plan.grid.volume()),
                                 std::ceil(n / static_cast<double>(plan.block.volume())));
  setTolerance(plan, settings, {blocks, blocks, n});
}

// CUB's order of additions is its own; this assumes no fewer than one block an SM.
void planCub(Plan& plan, const Settings& settings, const Device& device) {
  plan.outputType = accumulatorOf(settings.dtype);
  setTolerance(plan, settings, {device.smCount * 256.0, 1, 16});
}

void planCpu(Plan& plan, const Settings& settings, const Device& /*device*/) {
  const double chunks = std::ceil(static_cast<double>(settings.size[0]) / (1 << 14));
  setTolerance(plan, settings, {chunks * 16, chunks, chunks});
}

}  // namespace

Experiment describe() {
  const Parameter block{"block", phrase("Block size"), {"128", "256", "512", "1024"}, "256"};
  // With smaller blocks, the one atomic a block hides the difference between the trees.
  const Parameter largeBlock{block.name, block.label, block.choices, "512"};
  const auto striding = [](const Parameter& blockSize, const char* blocksPerSm) {
    return std::vector<Parameter>{
        blockSize,
        {"blocks_per_sm", phrase("Blocks per SM"), {"1", "2", "4", "8"}, blocksPerSm},
        {"timing", phrase("Timed as"), {"launches", "inside"}, "launches"}};
  };
  return {
      .title = phrase("Sum"),
      .entry = "reduce",
      .extents = {"N"},
      .presets = {{1 << 20}, {1 << 24}, {1 << 28}},
      .defaultSize = {1 << 28},
      .defaultDtype = Dtype::Fp64,
      .defaultStep = "grid-stride",
      .plan = planProblem,
      .planEdit = planEdit,
      .steps = withCpuSteps(
          {
              {.name = "atomic",
               .title = phrase("One atomic an element"),
               .summary = phrase("Every thread adds straight to the total."),
               .parameters = {block},
               .plan = planAtomic,
               .launch = {"BLOCK", "N / BLOCK"}},
              {.name = "interleaved",
               .title = phrase("Interleaved tree"),
               .summary = phrase("A tree a block, with its working threads spread out."),
               .parameters = {largeBlock},
               .plan = planTree,
               .launch = {"BLOCK", "N / BLOCK"}},
              {.name = "sequential",
               .title = phrase("Sequential tree"),
               .summary = phrase("A tree a block, with its working threads side by side."),
               .parameters = {largeBlock},
               .plan = planTree,
               .launch = {"BLOCK", "N / BLOCK"}},
              {.name = "grid-stride",
               .title = phrase("Grid-stride"),
               .summary = phrase("A few blocks stride over the array, summing in shared memory."),
               .parameters = striding(block, "1"),
               .plan = strideBy(0),
               .launch = {"BLOCK", "SMS * BLOCKS_PER_SM"}},
              {.name = "shuffle",
               .title = phrase("Warp shuffles"),
               .summary = phrase("Sums stay in registers, and shuffles replace the tree."),
               .parameters = striding(block, "8"),
               .plan = strideBy(0),
               .launch = {"BLOCK", "SMS * BLOCKS_PER_SM"}},
              {.name = "wide",
               .title = phrase("16-byte loads"),
               .summary = phrase("Four wide loads in flight for each thread."),
               .parameters = striding(largeBlock, "4"),
               .plan = strideBy(64),
               .launch = {"BLOCK", "SMS * BLOCKS_PER_SM"}},
              {.name = "cub",
               .title = phrase("CUB"),
               .summary = phrase("NVIDIA's library."),
               .runner = Runner::Vendor,
               .plan = planCub},
          },
          planCpu)};
}

}  // namespace roofline::reduce
