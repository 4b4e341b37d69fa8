#include "kernels/experiment.h"

namespace roofline::transpose {
namespace {

// Values are only moved, so there are no FLOPs and the tolerance is zero.
void planProblem(Plan& plan, const Settings& settings, const Device& /*device*/) {
  const std::int64_t count = settings.size[0] * settings.size[1];
  plan.inputs = {{"in", count}};
  plan.output = {"out", count};
  plan.outputColumns = settings.size[1];
  plan.requestedBytes = plan.minimumBytes(settings.dtype);
}

void planNaive(Plan& plan, const Settings& settings, const Device& /*device*/) {
  plan.block = {32, 8};
  plan.grid = gridOf(ceilDiv(settings.size[0], 32), ceilDiv(settings.size[1], 8));
}

void planTiled(Plan& plan, const Settings& settings, const Device& /*device*/) {
  const int tile = settings.number("tile");
  plan.block = {tile, 8};
  plan.grid = gridOf(ceilDiv(settings.size[0], tile), ceilDiv(settings.size[1], tile));
  plan.templateArguments = {tile, settings.params.at("padding") == "on" ? 1 : 0};
}

void planSwizzled(Plan& plan, const Settings& settings, const Device& /*device*/) {
  const std::int64_t side = 16 / bytesOf(settings.dtype);
  if (settings.size[0] % side != 0 || settings.size[1] % side != 0) {
    throw Refusal(phrase("This step moves rows 16 bytes at a time, so %1 must be multiples of %2.",
                         "W, H", side));
  }
  plan.block = {16, 16};
  plan.grid = gridOf(ceilDiv(settings.size[1], 16 * side), ceilDiv(settings.size[0], 16 * side));
}

void planCopy(Plan& plan, const Settings& settings, const Device& /*device*/) {
  plan.formula = 1;
  plan.outputColumns = settings.size[0];
  plan.block = {256};
  plan.grid = {ceilDiv(plan.output.count, plan.block.x * 16 / bytesOf(settings.dtype))};
}

void planCublas(Plan& /*plan*/, const Settings& settings, const Device& /*device*/) {
  if (bytesOf(settings.dtype) == 2) {
    throw Refusal(phrase("cuBLAS has no transpose for %1.", nameOf(settings.dtype)));
  }
}

}  // namespace

Experiment describe() {
  return {
      .title = phrase("Transpose"),
      .entry = "transpose",
      .extents = {"W", "H"},
      .presets = {{1024, 1024}, {2048, 2048}, {4096, 4096}, {8192, 8192}},
      .defaultSize = {8192, 8192},
      .defaultStep = "tiled",
      .plan = planProblem,
      .steps = {
          {.name = "naive",
           .title = phrase("Naive"),
           .summary = phrase("Reads along rows and writes down columns."),
           .plan = planNaive,
           .launch = {"32, 8", "W / 32, H / 8"}},
          {.name = "tiled",
           .title = phrase("Tiled"),
           .summary = phrase("A tile turns round in shared memory."),
           .parameters = {tileParameter(), {"padding", phrase("Padding"), {"off", "on"}, "off"}},
           .plan = planTiled,
           .launch = {"TILE, 8", "W / TILE, H / TILE"}},
          {.name = "swizzled",
           .title = phrase("Swizzled, 16-byte"),
           .summary = phrase("Wide accesses throughout, with a swizzle in place of padding."),
           .plan = planSwizzled,
           .launch = {"16, 16", "H / (256 / BYTES), W / (256 / BYTES)"}},
          {.name = "copy",
           .title = phrase("Plain copy (the ceiling)"),
           .summary = phrase("Not a transpose: the same bytes, copied straight."),
           .plan = planCopy,
           .launch = {"256", "W * H / (4096 / BYTES)"}},
          {.name = "cublas",
           .title = phrase("cuBLAS"),
           .summary = phrase("NVIDIA's library (geam)."),
           .runner = Runner::Vendor,
           .plan = planCublas},
      }};
}

}  // namespace roofline::transpose
