#include <algorithm>
#include <cmath>

#include "app/base/format.h"
#include "app/catalog/experiment.h"

namespace roofline::reduce {
namespace {

// Inputs average 1, so any dropped block leaves a hole about as large as its element count.
void planProblem(PlanBuilder& builder) {
  const std::int64_t n = builder.extent(0);
  builder.setProblem({{.name = "values", .count = n, .low = 0.5, .high = 1.5}},
                     {.name = "total", .count = 1}, static_cast<double>(n));
  builder.plan.output().type = Dtype::Fp64;
  builder.check().sumsInputs = true;
  for (const auto& [name, count] : {std::pair("many", 1024 * 256), std::pair("few", 2 * 256)}) {
    builder.check().reference.buffers.push_back({name, BufferRole::Scratch, Dtype::Fp64, count});
    builder.referenceArguments.push_back({Argument::Kind::Pointer, name});
  }
}

void sumInAccumulator(PlanBuilder& builder) {
  builder.plan.output().type = accumulatorOf(builder.settings.dtype);
}

void planPasses(PlanBuilder& builder) {
  builder.plan.passes = static_cast<int>(builder.constants.at("PASSES"));
}

void planTwoPass(PlanBuilder& builder) {
  builder.addBuffer({"partial", BufferRole::Scratch, Dtype::Fp64, 1 << 16});
}

// A bound on the deviation of rounding error when `chains` running sums, each of `length` terms,
// add up to n between them. One addition to a sum s deviates by at most u s / sqrt(3).
double chainError(Dtype type, double n, double chains, double length) {
  return unitRoundoff(type) * n / std::sqrt(chains) * std::sqrt(length) / 3;
}

// How a step orders its additions: threads' running sums, one tree per block, then the total.
struct Summation {
  double threads;
  double blocks;
  double addsToTotal;
};

void setTolerance(PlanBuilder& builder, Summation shape) {
  constexpr double deviations = 5;
  const auto n = static_cast<double>(builder.extent(0));
  const Dtype partial = accumulatorOf(builder.settings.dtype);
  const double threads = std::min(shape.threads, n);
  const double blocks = std::clamp(shape.blocks * threads / shape.threads, 1.0, n);
  const double inThreads = chainError(partial, n, threads, std::ceil(n / threads));
  const double inTrees = 2 * unitRoundoff(partial) * n / std::sqrt(blocks);
  const double inTotal = chainError(builder.plan.output().type, n, 1, shape.addsToTotal);
  builder.check().tolerance.absolute = deviations * std::hypot(inThreads, inTrees, inTotal);
}

void finish(PlanBuilder& builder, double addsToTotal) {
  Plan& plan = builder.plan;
  const auto n = static_cast<double>(builder.extent(0));
  const auto blocks = static_cast<double>(plan.program.launches.front().grid.x);
  const auto block = static_cast<double>(plan.program.launches.front().block.x);
  // A partial sum is written and then read; an atomic is one request.
  const double requests = addsToTotal / plan.passes * (plan.program.launches.size() > 1 ? 2 : 1);
  plan.work.requestedBytes = plan.buffers.front().bytes() + requests * plan.output().bytes();
  setTolerance(builder, {blocks * block, blocks, addsToTotal});

  const double share = std::max(block, n / blocks);
  const double allowed = builder.check().tolerance.absolute;
  if (allowed > share / 2) {
    throw Error(phrase(
        "This step cannot sum %1 elements accurately in %2: its rounding error could reach %3, "
        "enough to hide a lost block of %4. Use fp64, fewer elements or another step.",
        formatCount(n), nameOf(accumulatorOf(builder.settings.dtype)), formatNumber(allowed, 2),
        formatCount(share)));
  }
}

void finishAtomic(PlanBuilder& builder) {
  finish(builder, static_cast<double>(builder.extent(0)));
}

void finishBlocks(PlanBuilder& builder) {
  finish(builder,
         static_cast<double>(builder.plan.program.launches.front().grid.x * builder.plan.passes));
}

// With four loads in flight, a short array reaches fewer threads, each with a longer sum.
void finishWide(PlanBuilder& builder) {
  finishBlocks(builder);
  builder.check().tolerance.absolute *= 2;
}

// An edit's order of additions is not known, so this allows the worst that its launch makes likely:
// one running sum per block, or every element added to the total by itself. A lost element shows on
// the exact inputs, whatever this allows.
void finishEdit(PlanBuilder& builder) {
  const Launch& first = builder.plan.program.launches.front();
  const auto n = static_cast<double>(builder.extent(0));
  const double blocks = std::min(static_cast<double>(first.grid.volume()),
                                 std::ceil(n / static_cast<double>(first.block.volume())));
  setTolerance(builder, {blocks, blocks, n});
}

// CUB's order of additions is its own; this assumes no fewer than one block per SM.
void planCub(PlanBuilder& builder) {
  sumInAccumulator(builder);
  setTolerance(builder, {builder.device.smCount * 256.0, 1, 16});
}

void planCpu(PlanBuilder& builder) {
  const double chunks = std::ceil(static_cast<double>(builder.extent(0)) / (1 << 14));
  setTolerance(builder, {chunks * 16, chunks, chunks});
}

// One block of one-launch reads 32 KiB at once. With more blocks, a memset costs less than the
// last block's turn.
std::string bestStep(const Settings& settings, const Device& /*device*/) {
  return settings.size.at(0) * bytesOf(settings.dtype) <= 32 << 10 ? "one-launch" : "wide";
}

Parameter blockSize(int initial) {
  return numberParameter("block", phrase("Block size"), {128, 256, 512, 1024}, initial);
}

Parameter blocksPerSm(int initial, int blockThreads) {
  Parameter blocks =
      numberParameter("blocks_per_sm", phrase("Blocks per SM"), {1, 2, 4, 8}, initial);
  blocks.threadsEach = blockThreads;
  return blocks;
}

// The passes are a power of two, so that dividing by them is exact.
std::vector<Parameter> striding(int blockThreads, int initialBlocksPerSm) {
  return {blockSize(blockThreads),
          blocksPerSm(initialBlocksPerSm, blockThreads),
          {"timing",
           phrase("Timed as"),
           {{"launches", {{"PASSES", 1}}, phrase("launches")},
            {"inside", {{"PASSES", 8}}, phrase("inner loop")}},
           "launches"}};
}

}  // namespace

Experiment describe() {
  // With smaller blocks, the one atomic per block hides the difference between the trees.
  const Parameter largeBlock = blockSize(512);
  return {
      .title = phrase("Sum"),
      .extents = {"N"},
      .presets = {{1 << 20}, {1 << 24}, {1 << 28}},
      .defaultSize = {1 << 28},
      .defaultDtype = Dtype::Fp64,
      .defaultStep = "grid-stride",
      .plan = planProblem,
      .finishEdit = finishEdit,
      .bestStep = bestStep,
      .steps = withCpuSteps(
          {
              {.name = "atomic",
               .title = phrase("One atomic per element"),
               .summary = phrase("Every thread adds its element straight to the total."),
               .parameters = {blockSize(256)},
               .plan = sumInAccumulator,
               .finish = finishAtomic},
              {.name = "interleaved",
               .title = phrase("Interleaved tree"),
               .summary =
                   phrase("Each block sums as a tree, and its working threads are spread out."),
               .parameters = {largeBlock},
               .finish = finishBlocks},
              {.name = "sequential",
               .title = phrase("Sequential tree"),
               .summary =
                   phrase("Each block sums as a tree, and its working threads stay side by side."),
               .parameters = {largeBlock},
               .finish = finishBlocks},
              {.name = "grid-stride",
               .title = phrase("Grid-stride"),
               .summary = phrase(
                   "A fixed number of blocks loops over the array, and sums in shared memory."),
               .parameters = striding(256, 1),
               .plan = planPasses,
               .finish = finishBlocks},
              {.name = "shuffle",
               .title = phrase("Warp shuffles"),
               .summary = phrase("Sums stay in registers, and shuffles replace the tree."),
               .parameters = striding(256, 8),
               .plan = planPasses,
               .finish = finishBlocks},
              {.name = "wide",
               .title = phrase("16-byte loads"),
               .summary = phrase("Each thread starts four 16-byte loads before it uses the first."),
               .parameters = striding(512, 4),
               .plan = planPasses,
               .finish = finishWide},
              {.name = "two-pass",
               .title = phrase("Two launches"),
               .summary = phrase("Each block writes its sum, and a second kernel adds those sums."),
               .parameters = {blocksPerSm(4, 512)},
               .plan = planTwoPass,
               .finish = finishWide},
              {.name = "one-launch",
               .title = phrase("One launch"),
               .summary = phrase(
                   "Each block writes its sum, and the last block to finish adds those sums."),
               .plan = planTwoPass,
               .finish = finishWide},
              {.name = "cub",
               .title = phrase("CUB"),
               .summary = phrase("This is NVIDIA's library."),
               .runner = Runner::Vendor,
               .plan = planCub},
          },
          planCpu)};
}

}  // namespace roofline::reduce
