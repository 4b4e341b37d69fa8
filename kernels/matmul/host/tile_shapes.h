#pragma once

#include <array>
#include <vector>

// The shapes that the rule chooses from, and what each was measured to cost.

namespace roofline::matmul {

// The inner loops: the four of advanced/tiles.cuh, and those of few-rows.cu and few-columns.cu.
enum class Loop { Fma, Dmma, Mma, Wgmma, FewRows, FewColumns };
inline constexpr std::size_t loopCount = 6;

constexpr bool isThin(Loop loop) {
  return loop == Loop::FewRows || loop == Loop::FewColumns;
}

struct TileShape {
  Loop loop = Loop::Fma;
  // As in advanced/job.cuh. A card with less shared memory gets fewer stages or resident blocks.
  // - Wgmma: the warp's two numbers are a block's, and every lower multiple of 16 rows is meant
  // too.
  // - FewRows and FewColumns: `warpRows` is the number of warps, and the side that is loaded in
  //   pieces of 16 bytes (`cols`, and `depth`) counts those.
  int rows = 0, cols = 0, warpRows = 0, warpCols = 0, depth = 0, stages = 0, resident = 0;
  int cluster = 1;

  // These and the next struct's are fitted to an H200's times: see docs/performance.md.
  double busy = 0.2;  // What multiplying takes beyond its time at the unit's peak rate, as a share.
  double aloneUs = 0.2;  // The same step when nothing hides its latency.
  double jobUs = 1;      // To start a job and to store its sums.
  double stream = 0.1;   // Likewise, reading the inputs beyond their time at the peak bandwidth.
  double startUs = 5;    // To launch the kernel.
  double fetch = 1;      // Filling a stage from L2, over its time at 64 bytes per clock.

  int blockRows() const { return loop == Loop::Wgmma ? warpRows : rows; }
  int blockCols() const { return loop == Loop::Wgmma ? warpCols : cols; }
};

struct LoopCosts {
  double raggedA = 1.1, raggedB = 1.1;  // Factors on a step.
  double raggedC = 1.5;                 // A factor on a job.
  double offLine = 0.5;    // The extra share for fetching rows that straddle cache lines.
  double write = 0.1;      // As `stream`, for C.
  double overlap = 3;      // The power in which the times to fetch and to multiply add up.
  double dramOverlap = 3;  // The same, for the SMs and DRAM.
  double share = 3;        // The same, for a step's latency and its work.
  double tailGain = 0.1;   // How much sooner a wave ends for being empty.
  double addUs = 2, addStream = 1, addEachUs = 0.05;  // Adding parts: once, per byte and per part.
  double padUs = 2, padStream = 1.2;
  double l2 = 0.5;         // All the blocks' fetches, over their time at 32 bytes per clock and SM.
  double latencyUs = 0.3;  // Of a fetch, which the stages share.
  double crowdUs = 0.3;    // What a launch takes longer for having a block on every SM.
};

struct TileTable {
  std::vector<TileShape> shapes;
  std::array<LoopCosts, loopCount> loops;
};

const TileTable& tileTable();

}  // namespace roofline::matmul
