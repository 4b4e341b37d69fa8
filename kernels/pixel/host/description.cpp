#include "app/catalog/experiment.h"
#include "kernels/pixel/formula.cuh"

namespace roofline::pixel {
namespace {

void planProblem(PlanBuilder& builder) {
  const Dtype dtype = builder.settings.dtype;
  const Dtype real = accumulatorOf(dtype);
  const std::int64_t count = builder.extent(0) * builder.extent(1);
  const auto pixels = static_cast<double>(count);
  builder.setProblem({{.name = "in", .count = count, .low = 0}},
                     {.name = "out", .count = count, .columns = builder.extent(0)}, 25 * pixels);

  const auto width = static_cast<double>(builder.extent(0));
  const auto height = static_cast<double>(builder.extent(1));
  for (const auto& [name, value] :
       {std::pair("cx", (width - 1) / 2), std::pair("cy", (height - 1) / 2),
        std::pair("sx", 2 / width), std::pair("sy", 2 / height)})
    builder.arguments.push_back({Argument::Kind::Real, name, value, real});
  for (const auto& [name, c] : {std::pair("p", p()), std::pair("q", q())}) {
    builder.addBuffer(
        {.name = name, .type = real, .count = 6, .values = {c.c0, c.c1, c.c2, c.c3, c.c4, c.c5}});
    builder.referenceArguments.push_back(builder.arguments.back());
  }
  // Each thread also asks for all twelve coefficients.
  builder.plan.work.requestedBytes = pixels * (2 * bytesOf(dtype) + 12 * bytesOf(real));
  // f(p) may cancel to zero, so its error is absolute: a dozen roundings of terms below 4.
  builder.check().tolerance = {64 * unitRoundoff(real), 2 * unitRoundoff(dtype)};
}

}  // namespace

Experiment describe() {
  return {
      .title = phrase("Pixel formula"),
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
           .summary = phrase("Each thread finds its row and column with / and %.")},
          {.name = "grid-2d",
           .title = phrase("2-D grid"),
           .summary = phrase("The grid gives each thread its row and column.")},
          {.name = "few-blocks",
           .title = phrase("Few blocks"),
           .summary = phrase("A fixed number of blocks loops over the image."),
           .parameters = {numberParameter("blocks", phrase("Blocks"), {77, 308, 1232, 4928}, 77)}},
          {.name = "no-division",
           .title = phrase("No division (other formula)"),
           .summary = phrase(
               "It computes f(p) × f(q) instead, so the time saved is the cost of dividing."),
           .plan = [](PlanBuilder& builder) { builder.constants["MULTIPLY"] = 1; }},
      })};
}

}  // namespace roofline::pixel
