#pragma once

#include "app/catalog/experiment.h"
#include "kernels/matmul/host/tile_shapes.h"

// The rule that chooses how to tile a product: it lists the ways, estimates the time of each from
// its waves and its bytes, and takes the least. No estimate is ever shown as a figure.

namespace roofline::matmul {

struct Product {
  Product(const Settings& settings, const Device& device);

  std::int64_t m, n, k;
  int bytes;  // Of an element.
  int sms;
  double clocksPerUs, bytesPerUs;                // Of an SM, and of DRAM.
  std::array<double, loopCount> fmasPerClock{};  // Of an SM. 0 for a loop that cannot run.
  int sharedPerSm, sharedPerBlock;

  // Whether rows of this length are no multiple of 16 bytes.
  bool isRagged(std::int64_t cols) const { return cols * bytes % 16 != 0; }
};

// One way to run a product.
struct Tiling {
  std::size_t row = 0;  // In the table.
  TileShape shape;      // As this card and data type get it, in elements.
  int threads = 0, sharedBytes = 0;
  bool padA = false, padB = false;
  std::int64_t tiles = 0, whole = 0;  // Those that are not whole are cut into `splits`.
  std::int64_t splits = 1;

  std::string name() const;  // Such as "128x256".
};

// What a step can do.
struct Freedom {
  std::vector<Loop> loops{Loop::Fma, Loop::Dmma, Loop::Mma, Loop::Wgmma};
  std::string shape;                   // Empty for any.
  std::optional<bool> pads;            // Whether ragged matrices are padded; empty for either.
  std::optional<std::int64_t> splits;  // Of every tile, as far as K allows; empty for any.
};

// With each split's depth rounded up to whole steps, fewer than `most` may cover K.
std::int64_t evenSplits(std::int64_t steps, std::int64_t most);

// That of split-k, and of the steps for few rows or columns where there are that few.
Freedom allFreedom(const Product& product);

std::vector<Tiling> tilingsOf(const Product& product, const Freedom& freedom);
double estimateUs(const Product& product, const Tiling& tiling, const TileTable& table);
// Empty when there is no way.
std::optional<Tiling> bestTiling(const Product& product, const Freedom& freedom);

// The step that can run any tiling with this loop.
std::string stepFor(Loop loop);
// The planner of fitted, edges, split-k, few-rows or few-columns, with the choice made.
void planTiling(PlanBuilder& builder, const Tiling& tiling);

}  // namespace roofline::matmul
