#include "kernels/matmul/host/tile_rule.h"

#include <algorithm>
#include <bit>
#include <set>
#include <utility>

#include "app/analysis/peaks.h"

namespace roofline::matmul {
namespace {

// The rows of few-rows, and the columns of few-columns. With more, a tile is faster.
constexpr std::int64_t mostThin = 4;

int groupsOf(const TileShape& shape) {
  return shape.warpCols == 256 ? 2 : shape.warpCols / 64;
}

// As the Tiles in advanced/ lay it out.
int sharedBytesOf(const TileShape& shape) {
  const int rows = shape.blockRows(), cols = shape.blockCols(), depth = shape.depth;
  if (shape.loop == Loop::Fma) return shape.stages * depth * (rows + 4 + cols) * 4;
  if (shape.loop == Loop::Wgmma)
    return (shape.stages * (rows + cols) + 128 * groupsOf(shape)) * 128 + 1024;
  const auto [padding, bytes] = shape.loop == Loop::Dmma ? std::pair(4, 8) : std::pair(8, 2);
  return shape.stages * (rows * (depth + padding) + depth * (cols + padding)) * bytes;
}

// Takes stages away, and then resident blocks, until the card's shared memory holds them.
bool fitTile(Tiling& tiling, const Product& product) {
  constexpr int reservedPerBlock = 1024, fewestStages = 3;
  TileShape& shape = tiling.shape;
  tiling.threads = shape.loop == Loop::Wgmma
                       ? 128 * groupsOf(shape) + (shape.warpCols == 256 ? 128 : 32)
                       : 32 * (shape.rows / shape.warpRows) * (shape.cols / shape.warpCols);
  for (const int most = shape.stages; shape.resident > 0; --shape.resident) {
    const int room =
        std::min(product.sharedPerBlock, product.sharedPerSm / shape.resident - reservedPerBlock);
    for (shape.stages = most; shape.stages >= fewestStages; --shape.stages) {
      tiling.sharedBytes = sharedBytesOf(shape);
      if (tiling.sharedBytes <= room) return true;
    }
  }
  return false;
}

// The thin side of the tile is the problem's, up to what the registers hold.
bool fitThin(Tiling& tiling, const Product& product) {
  TileShape& shape = tiling.shape;
  const int count = 16 / product.bytes;
  tiling.threads = 32 * shape.warpRows;
  if (shape.loop == Loop::FewColumns) {
    shape.depth *= count;
    return shape.cols == std::min<std::int64_t>(product.n, mostThin);
  }
  shape.cols *= count;
  const auto rows = static_cast<unsigned>(std::min<std::int64_t>(product.m, mostThin));
  return std::cmp_equal(shape.rows, std::bit_ceil(rows));
}

// A lower tile is worth a look only if no still lower one covers M in as few.
std::vector<Tiling> shapesFor(const Product& product, bool all) {
  std::vector<Tiling> found;
  const auto& shapes = tileTable().shapes;
  for (std::size_t row = 0; row < shapes.size(); ++row) {
    TileShape shape = shapes[row];
    if (shape.loop != Loop::Wgmma) {
      found.push_back({row, shape});
      continue;
    }
    const int down = shape.rows / shape.warpRows;
    for (; shape.warpRows > 0; shape.warpRows -= 16, shape.rows -= 16 * down) {
      if (all || shape.warpRows == 16 ||
          ceilDiv(product.m, shape.rows - 16 * down) > ceilDiv(product.m, shape.rows))
        found.push_back({row, shape});
    }
  }
  return found;
}

// Whether A, or else B, may be read in place (false), padded (true), or either.
std::vector<bool> paddingsOf(bool ofA, const TileShape& shape, const Product& product,
                             const Freedom& freedom) {
  if (!product.isRagged(ofA ? product.k : product.n) || isThin(shape.loop)) return {false};
  if (shape.loop == Loop::Wgmma) {
    // Blocks that start beside the copy crowd onto whichever SMs are free, if they can.
    return freedom.pads.value_or(true) && shape.resident == 1 ? std::vector{true}
                                                              : std::vector<bool>{};
  }
  // A warp with 64 x 64 sums has no registers left for the addresses of narrow pieces.
  const bool isFull =
      shape.warpRows * shape.warpCols == 64 * 64 && (shape.loop == Loop::Mma || !ofA);
  // Narrow copies of 4 or 8 bytes cost less than padding does.
  const bool mayPay = shape.loop == Loop::Mma &&
                      product.fmasPerClock.at(static_cast<std::size_t>(Loop::Wgmma)) == 0;
  std::vector<bool> ways;
  if (!freedom.pads.value_or(false) && !isFull) ways.push_back(false);
  if (freedom.pads.value_or(mayPay)) ways.push_back(true);
  return ways;
}

void addSplits(std::vector<Tiling>& all, Tiling tiling, const Product& product,
               std::optional<std::int64_t> asked) {
  const std::int64_t steps = ceilDiv(product.k, tiling.shape.depth);
  const std::int64_t perWave = std::max(1, product.sms / tiling.shape.cluster);
  // Whole tiles must fill every place, or some SMs would be given two of them and others none.
  const std::int64_t places = perWave * tiling.shape.resident;
  const std::int64_t whole =
      asked || isThin(tiling.shape.loop) ? 0 : tiling.tiles / places * places;
  const std::int64_t cut = tiling.tiles - whole;
  std::set<std::int64_t> counts;
  const auto add = [&](std::int64_t count) { counts.insert(evenSplits(steps, count)); };
  add(asked.value_or(1));
  for (const int halfWaves : {1, 2, 4, 6, 8, 10, 12, 16, 24}) {
    if (!asked && cut > 0) add(halfWaves * perWave / 2 / cut);
  }
  for (const std::int64_t count : counts) {
    tiling.splits = count;
    tiling.whole = count == 1 ? tiling.tiles : whole;
    all.push_back(tiling);
  }
}

}  // namespace

Product::Product(const Settings& settings, const Device& device)
    : m(settings.size.at(0)),
      n(settings.size.at(1)),
      k(settings.size.at(2)),
      bytes(bytesOf(settings.dtype)),
      // Where a card does not say, ordinary values serve: they steer only the choice.
      sms(std::max(1, device.smCount)),
      clocksPerUs(device.smClockKhz > 0 ? device.smClockKhz / 1e3 : 1500),
      bytesPerUs(theoreticalPeak(device, Resource::Dram).value_or(8.0 * sms) * 1e3),
      sharedPerSm(device.sharedPerSm > 0 ? device.sharedPerSm : 100 << 10),
      sharedPerBlock(device.sharedPerBlockOptIn > 0 ? device.sharedPerBlockOptIn : 99 << 10) {
  const DtypeInfo& dtype = infoOf(settings.dtype);
  const auto allow = [&](Loop loop, Resource unit) {
    fmasPerClock.at(static_cast<std::size_t>(loop)) =
        ratePerSmClock(device, unit).value_or(unit == Resource::Tensor16 ? 512 : 64);
  };
  allow(Loop::FewRows, dtype.unit);
  allow(Loop::FewColumns, dtype.unit);
  if (architectureOf(device) < 80 || !hasUnit(device, dtype.tensorUnit)) return;
  allow(bytes == 2 ? Loop::Mma : (bytes == 4 ? Loop::Fma : Loop::Dmma), dtype.tensorUnit);
  if (bytes == 2 && architectureOf(device) == 90) allow(Loop::Wgmma, dtype.tensorUnit);
}

std::string Tiling::name() const {
  return fmt::format("{}x{}", shape.blockRows(), shape.blockCols());
}

std::int64_t evenSplits(std::int64_t steps, std::int64_t most) {
  return ceilDiv(steps, ceilDiv(steps, std::max<std::int64_t>(most, 1)));
}

Freedom allFreedom(const Product& product) {
  Freedom freedom;
  if (product.m <= mostThin) freedom.loops.push_back(Loop::FewRows);
  if (product.n <= mostThin) freedom.loops.push_back(Loop::FewColumns);
  return freedom;
}

std::vector<Tiling> tilingsOf(const Product& product, const Freedom& freedom) {
  std::vector<Tiling> all;
  for (Tiling tiling : shapesFor(product, !freedom.shape.empty())) {
    const Loop loop = tiling.shape.loop;
    if (product.fmasPerClock.at(static_cast<std::size_t>(loop)) == 0 ||
        std::ranges::count(freedom.loops, loop) == 0 ||
        !(isThin(loop) ? fitThin(tiling, product) : fitTile(tiling, product)) ||
        (!freedom.shape.empty() && freedom.shape != tiling.name()))
      continue;
    tiling.tiles = ceilDiv(product.m, tiling.shape.rows) * ceilDiv(product.n, tiling.shape.cols);
    for (const bool padA : paddingsOf(true, tiling.shape, product, freedom)) {
      for (const bool padB : paddingsOf(false, tiling.shape, product, freedom)) {
        tiling.padA = padA;
        tiling.padB = padB;
        addSplits(all, tiling, product, freedom.splits);
      }
    }
  }
  return all;
}

std::optional<Tiling> bestTiling(const Product& product, const Freedom& freedom) {
  std::optional<Tiling> best;
  double least = 0;
  for (const Tiling& tiling : tilingsOf(product, freedom)) {
    const double us = estimateUs(product, tiling, tileTable());
    if (best && us >= least) continue;
    best = tiling;
    least = us;
  }
  return best;
}

}  // namespace roofline::matmul
