#include "app/catalog/experiment.h"

namespace roofline::vector_add {
namespace {

void planProblem(PlanBuilder& builder) {
  const std::int64_t n = builder.extent(0);
  builder.setProblem({{.name = "a", .count = n}, {.name = "b", .count = n}},
                     {.name = "c", .count = n}, static_cast<double>(n));
  builder.check().tolerance.relative = 2 * unitRoundoff(builder.settings.dtype);
}

}  // namespace

Experiment describe() {
  return {
      .title = phrase("Vector add"),
      .extents = {"N"},
      .presets = {{1 << 10}, {1 << 20}, {1 << 24}, {1 << 28}},
      .defaultSize = {1 << 24},
      .defaultStep = "scalar",
      .plan = planProblem,
      .bestStep = [](const Settings&, const Device&) { return "wide"; },
      .steps = withCpuSteps({
          {.name = "scalar",
           .title = phrase("One element per thread"),
           .summary =
               phrase("Each thread adds one pair of elements, and a warp's loads are coalesced.")},
          {.name = "wide",
           .title = phrase("16-byte loads"),
           .summary = phrase("Each load moves 16 bytes, so more bytes are on their way at once.")},
          {.name = "cub",
           .title = phrase("CUB"),
           .summary = phrase("This is NVIDIA's library."),
           .runner = Runner::Vendor},
      })};
}

}  // namespace roofline::vector_add
