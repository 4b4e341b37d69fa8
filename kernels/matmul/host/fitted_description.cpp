#include <algorithm>
#include <bit>
#include <numeric>

#include "app/analysis/peaks.h"
#include "kernels/matmul/host/description.h"
#include "kernels/matmul/host/tile_rule.h"

namespace roofline::matmul {
namespace {

TypeName typeOf(const Tiling& tiling, const Product& product, Dtype dtype) {
  const TileShape& shape = tiling.shape;
  const int ragged = (product.isRagged(product.k) && !tiling.padA ? 1 : 0) +
                     (product.isRagged(product.n) && !tiling.padB ? 2 : 0) +
                     (product.isRagged(product.n) ? 4 : 0);
  constexpr std::array names{"FmaTile", "DmmaTile", "MmaTile", "WgmmaTile"};
  return {
      .name = fmt::format("{}<{}, Shape<{}, {}, {}, {}, {}, {}, {}, {}, {}>>",
                          names.at(static_cast<std::size_t>(shape.loop)), infoOf(dtype).cudaType,
                          shape.rows, shape.cols, shape.warpRows, shape.warpCols, shape.depth,
                          shape.stages, shape.resident, shape.cluster, ragged),
      .members = {{"ROWS", shape.rows},
                  {"COLS", shape.cols},
                  {"DEPTH", shape.depth},
                  {"RESIDENT", shape.resident},
                  {"CLUSTER", shape.cluster},
                  {"THREADS", tiling.threads},
                  {"SHARED_BYTES", tiling.sharedBytes},
                  {"PERSISTENT", shape.loop == Loop::Wgmma ? 1 : 0}}};
}

// Returns the name of the buffer that the tiles read.
std::string planPadding(PlanBuilder& builder, const std::string& matrix, bool padded) {
  const Buffer input = builder.plan.buffer(matrix);
  const std::int64_t pitch = padded ? paddedPitch(input.columns, input.type) : input.columns;
  builder.constants.insert({{"PAD_" + matrix, padded ? 1 : 0}, {"PITCH_" + matrix, pitch}});
  if (!padded) return matrix;
  builder.plan.buffers.push_back({"padded" + matrix, BufferRole::Scratch, input.type,
                                  input.count / input.columns * pitch, pitch});
  return "padded" + matrix;
}

void planTiles(PlanBuilder& builder, const Tiling& tiling, const Product& product) {
  const TileShape& shape = tiling.shape;
  useTensorCores(builder);
  builder.types = {typeOf(tiling, product, builder.settings.dtype)};
  const std::string a = planPadding(builder, "A", tiling.padA);
  const std::string b = planPadding(builder, "B", tiling.padB);
  const double tma = shape.loop == Loop::Wgmma ? 1 : 0;
  builder.arguments.insert(
      builder.arguments.end(),
      {{Argument::Kind::TensorMap, a, tma * shape.rows / shape.cluster},
       {Argument::Kind::TensorMap, b, tma * 64},
       {Argument::Kind::TensorMap, "C",
        product.isRagged(product.n) ? 0 : tma * std::gcd(shape.blockRows(), 64)},
       {Argument::Kind::Pointer, a},
       {Argument::Kind::Pointer, b}});
  builder.constants["WHOLE"] = tiling.whole;
  planParts(builder, tiling.splits, (tiling.tiles - tiling.whole) * shape.rows * shape.cols);
}

void planThin(PlanBuilder& builder, const Tiling& tiling, const Product& product) {
  const TileShape& shape = tiling.shape;
  const bool ragged = product.isRagged(shape.loop == Loop::FewRows ? product.n : product.k);
  builder.constants.insert({{"ROWS", shape.rows},
                            {"COLS", shape.cols},
                            {"DEPTH", shape.depth},
                            {"THREADS", tiling.threads},
                            {"WIDTH", ragged ? 1 : 16 / product.bytes}});
  planParts(builder, tiling.splits, product.m * product.n);
}

void planBest(PlanBuilder& builder, const Freedom& freedom) {
  const auto tiling = bestTiling({builder.settings, builder.device}, freedom);
  if (!tiling) throw Error(phrase("This card has too little shared memory for that tile."));
  planTiling(builder, *tiling);
}

void planBestTiles(PlanBuilder& builder, const Freedom& freedom) {
  requireArchitecture(builder.device, 80);
  useTensorCores(builder);
  planBest(builder, freedom);
}

// Empty when the rule is to choose.
std::string given(const PlanBuilder& builder, const std::string& parameter) {
  const std::string& value = builder.settings.params.at(parameter);
  return value == "auto" ? "" : value;
}

void planFitted(PlanBuilder& builder) {
  requireAlignedRows(builder);
  planBestTiles(builder, {.shape = given(builder, "shape"), .splits = 1});
}

void planEdges(PlanBuilder& builder) {
  const std::string cure = given(builder, "edges");
  planBestTiles(builder, {.pads = cure.empty() ? std::nullopt : std::optional(cure == "padded"),
                          .splits = 1});
}

void planSplitK(PlanBuilder& builder) {
  const std::string splits = given(builder, "splits");
  planBestTiles(
      builder,
      {.splits = splits.empty() ? std::nullopt : std::optional<std::int64_t>(std::stoll(splits))});
}

Planner thinPlanner(Loop loop) {
  return [=](PlanBuilder& builder) { planBest(builder, {.loops = {loop}}); };
}

// The copies and the parts make requests too, which the tiles' formula leaves out.
void finishRequests(PlanBuilder& builder) {
  const bool byTma = !builder.types.empty() && builder.types[0].members.at("PERSISTENT") != 0;
  if (byTma || builder.plan.program.launches.size() > 1) requestNothing(builder);
}

Parameter ruled(const std::string& name, const Message& label, std::vector<Choice> choices) {
  choices.insert(choices.begin(), {"auto", {}, phrase("auto")});
  return {name, label, std::move(choices), "auto"};
}

}  // namespace

void planParts(PlanBuilder& builder, std::int64_t splits, std::int64_t sumsPerSplit) {
  const std::int64_t sharers =
      std::bit_ceil<std::uint64_t>(std::min<std::int64_t>(ceilDiv(splits, 4), 32));
  builder.constants.insert({{"SPLITS", splits}, {"SHARERS", sharers}});
  builder.addBuffer({"parts", BufferRole::Scratch, accumulatorOf(builder.settings.dtype),
                     splits > 1 ? sumsPerSplit * splits : 1});
}

std::int64_t paddedPitch(std::int64_t cols, Dtype dtype) {
  // A long row loses little by starting on a line of the cache.
  const std::int64_t multiple = (cols < 512 ? 16 : 128) / bytesOf(dtype);
  return ceilDiv(cols, multiple) * multiple;
}

void planTiling(PlanBuilder& builder, const Tiling& tiling) {
  const Product product(builder.settings, builder.device);
  const TileShape& shape = tiling.shape;
  (isThin(shape.loop) ? planThin : planTiles)(builder, tiling, product);
  requestTiles(builder, shape.rows, shape.cols);

  builder.plan.expectedMs = estimateUs(product, tiling, tileTable()) / 1e3;
  Params& chosen = builder.plan.chosen;
  chosen["shape"] = tiling.name();
  if (tiling.splits > 1 || builder.settings.params.contains("splits"))
    chosen["splits"] = std::to_string(tiling.splits);
  if (!isThin(shape.loop) && (product.isRagged(product.n) || product.isRagged(product.k)))
    chosen["edges"] = tiling.padA || tiling.padB ? "padded" : "in-place";
  std::erase_if(chosen, [&](const auto& choice) {
    const auto set = builder.settings.params.find(choice.first);
    return set != builder.settings.params.end() && set->second == choice.second;
  });
}

std::string stepFor(Loop loop) {
  if (!isThin(loop)) return "split-k";
  return loop == Loop::FewRows ? "few-rows" : "few-columns";
}

std::string bestStep(const Settings& settings, const Device& device) {
  const Product product(settings, device);
  const auto tiling = bestTiling(product, allFreedom(product));
  if (tiling) return stepFor(tiling->shape.loop);
  const bool hasWmma = settings.dtype == Dtype::Fp16 && hasUnit(device, Resource::Tensor16) &&
                       !product.isRagged(product.n) && !product.isRagged(product.k);
  return hasWmma ? "wmma" : "warp-tiled";
}

std::vector<Step> fittedSteps() {
  return {
      {.name = "fitted",
       .title = phrase("Fitted tile"),
       .summary = phrase("A rule chooses the tile that fills this card best at this size."),
       .parameters = {ruled("shape", phrase("Block tile"), {{"64x64"}, {"128x128"}})},
       .plan = planFitted,
       .finish = finishRequests},
      {.name = "edges",
       .title = phrase("Edges"),
       .summary = phrase("Rows that are no multiple of 16 bytes are read in narrow pieces, or are "
                         "first copied to padded rows."),
       .parameters = {ruled(
           "edges", phrase("Ragged rows"),
           {{"in-place", {}, phrase("in place")}, {"padded", {}, phrase("padded")}})},
       .plan = planEdges,
       .finish = finishRequests},
      {.name = "few-rows",
       .title = phrase("Few rows"),
       .summary = phrase("B streams straight to registers. This suits an A of up to four rows, "
                         "such as in 2x8192x8192."),
       .plan = thinPlanner(Loop::FewRows),
       .finish = finishRequests},
      {.name = "few-columns",
       .title = phrase("Few columns"),
       .summary = phrase("A streams straight to registers. This suits a B of up to four columns, "
                         "such as in 8192x2x8192."),
       .plan = thinPlanner(Loop::FewColumns),
       .finish = finishRequests},
      {.name = "split-k",
       .title = phrase("Split-K"),
       .summary = phrase("The tiles of the last wave are cut along K, so that every SM has work."),
       .parameters = {ruled("splits", phrase("Splits of K"), {{"1"}, {"4"}})},
       .plan = planSplitK,
       .finish = finishRequests}};
}

}  // namespace roofline::matmul
