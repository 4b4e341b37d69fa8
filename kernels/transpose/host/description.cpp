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

void planTile(PlanBuilder& builder, std::int64_t rows, std::int64_t cols) {
  builder.constants.insert({{"ROWS", rows}, {"COLS", cols}});
  builder.plan.chosen["shape"] = fmt::format("{}x{}", rows, cols);
}

// A thin side is taken whole, with the other as long as gives each thread a few elements.
void planAnySize(PlanBuilder& builder) {
  const std::int64_t width = builder.extent(0), height = builder.extent(1);
  const std::int64_t elements =
      bytesOf(builder.settings.dtype) == 2 && width * height > 1 << 20 ? 2048 : 1024;
  const auto along = [&](std::int64_t thin) {
    return std::max<std::int64_t>(32, elements / thin / 32 * 32);
  };
  if (height <= 128 && height <= width) return planTile(builder, height, along(height));
  if (width < 32) return planTile(builder, along(width), width);
  planTile(builder, elements / 32, 32);
}

// A matrix beyond L2 gains from long rows in its tiles, and a smaller one from many blocks.
void planRealigned(PlanBuilder& builder) {
  const std::int64_t width = builder.extent(0), height = builder.extent(1);
  const int bytes = bytesOf(builder.settings.dtype);
  const bool large =
      2 * width * height * bytes > builder.device.l2Bytes && std::min(width, height) > 512;
  const std::int64_t side = bytes == 2 && large ? 128 : 64;
  const std::int64_t narrow = ceilDiv(width, 32) * 32;
  planTile(builder, side, bytes == 8 ? 32 : (narrow <= 128 ? narrow : side));
}

bool hasWholePieces(const Settings& settings) {
  const std::int64_t side = 16 / bytesOf(settings.dtype);
  return settings.size.at(0) % side == 0 && settings.size.at(1) % side == 0;
}

// Wide accesses need a matrix that fills the card with large tiles. Unless the rows of `out` start
// on 32-byte sectors, it pays to realign them.
std::string bestStep(const Settings& settings, const Device& device) {
  const std::int64_t width = settings.size.at(0), height = settings.size.at(1);
  const std::int64_t bytes = bytesOf(settings.dtype);
  const bool fills = width * height * bytes >= std::int64_t{device.smCount} << 14;
  const std::int64_t least = bytes == 8 ? 96 : 24;  // One double per access is nearly wide enough.
  if (!fills || width < least || height < least + 16) return "any-size";
  const bool aligned = hasWholePieces(settings) && height * bytes % 32 == 0;
  return aligned && std::min(width, height) * bytes >= 400 ? "swizzled" : "realigned";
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
