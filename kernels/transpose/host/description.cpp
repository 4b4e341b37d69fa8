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

// A thin side is taken whole. A matrix beyond L2 gets tall tiles, whose long writes share fewer
// sectors with their neighbours; a smaller one gains more from many blocks.
void planAnySize(PlanBuilder& builder) {
  const std::int64_t width = builder.extent(0), height = builder.extent(1);
  const std::int64_t bytes = bytesOf(builder.settings.dtype);
  const std::int64_t elements = std::max<std::int64_t>(1024, 4096 / bytes);
  const auto along = [&](std::int64_t thin) {
    return std::max<std::int64_t>(32, elements / thin / 32 * 32);
  };
  const bool large = 2 * width * height * bytes > builder.device.l2Bytes;
  std::int64_t rows = large ? 128 : elements / 32, cols = 32;
  if (height <= 128 && height <= width) {
    rows = height, cols = along(height);
  } else if (width < 32 || (width <= 128 && height * bytes % 32 == 0)) {
    rows = along(width), cols = width;
  }
  builder.constants.insert({{"ROWS", rows}, {"COLS", cols}});
  builder.plan.chosen["shape"] = fmt::format("{}x{}", rows, cols);
}

void planRealigned(PlanBuilder& builder) {
  builder.constants.insert({{"ROWS", 64}, {"COLS", 32}, {"ALIGN", 32}});
}

bool hasWholePieces(const Settings& settings) {
  const std::int64_t side = 16 / bytesOf(settings.dtype);
  return settings.size.at(0) % side == 0 && settings.size.at(1) % side == 0;
}

// The swizzled tile is 256 bytes wide and high, so a matrix must be large to fill the card with
// them.
std::string bestStep(const Settings& settings, const Device& device) {
  const std::int64_t tile = 256 / bytesOf(settings.dtype);
  const std::int64_t across = settings.size.at(0) / tile, down = settings.size.at(1) / tile;
  const bool fills = std::min(across, down) >= 4 && across * down >= device.smCount;
  return hasWholePieces(settings) && fills ? "swizzled" : "any-size";
}

void planSwizzled(PlanBuilder& builder) {
  if (hasWholePieces(builder.settings)) return;
  throw Error(phrase("This step moves rows 16 bytes at a time, so %1 must be multiples of %2.",
                     "W, H", 16 / bytesOf(builder.settings.dtype)));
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
  return {
      .title = phrase("Transpose"),
      .extents = {"W", "H"},
      .presets = {{1024, 1024}, {2048, 2048}, {4096, 4096}, {8192, 8192}},
      .defaultSize = {8192, 8192},
      .defaultStep = "tiled",
      .plan = planProblem,
      .bestStep = bestStep,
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
          {.name = "realigned",
           .title = phrase("Realigned, 16-byte"),
           .summary = phrase(
               "Every access moves 16 bytes, and rows of any length are shifted in shared memory."),
           .plan = planRealigned},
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
