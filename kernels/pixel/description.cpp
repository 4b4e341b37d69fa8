#include "kernels/experiment.h"

namespace roofline::pixel {
namespace {

constexpr int blockThreads = 256;

void planProblem(Plan& plan, const Settings& settings, const Device& /*device*/) {
  const std::int64_t count = settings.size[0] * settings.size[1];
  const auto width = static_cast<double>(settings.size[0]);
  const auto height = static_cast<double>(settings.size[1]);
  plan.inputs = {{"in", count}};
  plan.inputLow = 0;
  plan.output = {"out", count};
  plan.outputColumns = settings.size[0];
  plan.scalars = {(width - 1) / 2, (height - 1) / 2, 2 / width, 2 / height};
  plan.flops = 25 * static_cast<double>(count);
  plan.requestedBytes = plan.minimumBytes(settings.dtype);
  // f(p) may cancel to zero, so its error is absolute: a dozen roundings of terms below 4.
  plan.tolerance = {64 * unitRoundoff(accumulatorOf(settings.dtype)),
                    2 * unitRoundoff(settings.dtype)};
}

void plan1d(Plan& plan, const Settings& /*settings*/, const Device& /*device*/) {
  plan.block = {blockThreads};
  plan.grid = {ceilDiv(plan.output.count, blockThreads)};
}

void plan2d(Plan& plan, const Settings& settings, const Device& /*device*/) {
  plan.block = {32, 8};
  plan.grid = gridOf(ceilDiv(settings.size[0], 32), ceilDiv(settings.size[1], 8));
}

void planFewBlocks(Plan& plan, const Settings& settings, const Device& /*device*/) {
  plan.block = {blockThreads};
  plan.grid = {settings.number("blocks")};
}

void planNoDivision(Plan& plan, const Settings& settings, const Device& device) {
  plan2d(plan, settings, device);
  plan.formula = 1;
}

}  // namespace

Experiment describe() {
  return {.title = phrase("Pixel formula"),
          .entry = "pixel",
          .extents = {"W", "H"},
          .presets = {{1024, 1024}, {2448, 2048}, {8192, 8192}},
          .defaultSize = {2448, 2048},
          .defaultDtype = Dtype::Fp64,
          .defaultStep = "grid-1d",
          .extraRoofs = {Resource::Fp32, Resource::Fp64},
          .plan = planProblem,
          .steps = withCpuSteps({
              {.name = "grid-1d",
               .title = phrase("1-D grid"),
               .summary = phrase("Row and column come from / and %."),
               .plan = plan1d,
               .launch = {"256", "W * H / 256"}},
              {.name = "grid-2d",
               .title = phrase("2-D grid"),
               .summary = phrase("The grid hands each thread its row and column."),
               .plan = plan2d,
               .launch = {"32, 8", "W / 32, H / 8"}},
              {.name = "few-blocks",
               .title = phrase("Few blocks"),
               .summary = phrase("A fixed number of blocks strides over the image."),
               .parameters = {{"blocks", phrase("Blocks"), {"77", "308", "1232", "4928"}, "77"}},
               .plan = planFewBlocks,
               .launch = {"256", "BLOCKS"}},
              {.name = "no-division",
               .title = phrase("No division (other formula)"),
               .summary = phrase("f(p) × f(q): the time saved is the cost of dividing."),
               .plan = planNoDivision,
               .launch = {"32, 8", "W / 32, H / 8"}},
          })};
}

}  // namespace roofline::pixel
