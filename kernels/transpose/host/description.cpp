#include "app/catalog/experiment.h"

namespace roofline::transpose {
namespace {

// Values are only moved, so there are no FLOPs and the tolerance is zero.
void planProblem(PlanBuilder& builder) {
  const std::int64_t width = builder.extent(0);
  const std::int64_t height = builder.extent(1);
  builder.setProblem({{.name = "in", .count = width * height, .columns = width}},
                     {.name = "out", .count = width * height, .columns = height}, 0);
}

void planSwizzled(PlanBuilder& builder) {
  const std::int64_t side = 16 / bytesOf(builder.settings.dtype);
  if (builder.extent(0) % side != 0 || builder.extent(1) % side != 0) {
    throw Error(phrase("This step moves rows 16 bytes at a time, so %1 must be multiples of %2.",
                       "W, H", side));
  }
}

void planAnySize(PlanBuilder& builder) {
  builder.constants.insert({{"ROWS", 64}, {"COLS", 64}});
}

void planCopy(PlanBuilder& builder) {
  builder.constants["COPY"] = 1;
  builder.plan.output().columns = builder.extent(0);
}

void planCublas(PlanBuilder& builder) {
  const Dtype dtype = builder.settings.dtype;
  if (bytesOf(dtype) == 2) throw Error(phrase("cuBLAS has no transpose for %1.", nameOf(dtype)));
}

}  // namespace

Experiment describe() {
  return {.title = phrase("Transpose"),
          .extents = {"W", "H"},
          .presets = {{1024, 1024}, {2048, 2048}, {4096, 4096}, {8192, 8192}},
          .defaultSize = {8192, 8192},
          .defaultStep = "tiled",
          .plan = planProblem,
          .steps = {
              {.name = "naive",
               .title = phrase("Naive"),
               .summary = phrase("Each warp reads along a row and writes down a column.")},
              {.name = "tiled",
               .title = phrase("Tiled"),
               .summary = phrase("Each tile is transposed in shared memory, so reads and writes "
                                 "both run along rows."),
               .parameters = {tileParameter(),
                              {"padding",
                               phrase("Padding"),
                               {{"off", {{"PAD", 0}}, phrase("off")},
                                {"on", {{"PAD", 1}}, phrase("on")}},
                               "off"}}},
              {.name = "swizzled",
               .title = phrase("Swizzled, 16-byte"),
               .summary =
                   phrase("Every access moves 16 bytes, and a swizzle takes the place of padding."),
               .plan = planSwizzled},
              {.name = "any-size",
               .title = phrase("Any size"),
               .summary = phrase("Each thread starts many narrow loads at once, in a tile that "
                                 "follows the shape of the matrix."),
               .plan = planAnySize},
              {.name = "copy",
               .title = phrase("Plain copy (the ceiling)"),
               .summary = phrase("This is not a transpose: it only copies the same bytes."),
               .plan = planCopy},
              {.name = "cublas",
               .title = phrase("cuBLAS"),
               .summary = phrase("This is NVIDIA's library (its geam function)."),
               .runner = Runner::Vendor,
               .plan = planCublas},
          }};
}

}  // namespace roofline::transpose
