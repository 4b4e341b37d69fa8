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
  // For the last two loops, `cols` and `depth` count pieces of 16 bytes where they are loaded so,
  // and `warpRows` is the number of warps.
  // A row for Wgmma stands for every lower multiple of 16 rows too.
  int rows = 0, cols = 0, warpRows = 0, warpCols = 0, depth = 0, stages = 0, resident = 0;
  int cluster = 1;

  // These and the next struct's are fitted to an H100's times: see docs/performance.md.
  double busy = 1.2;     // A step of K on a full SM, over its time at the unit's peak rate.
  double aloneUs = 0.2;  // The same step when nothing hides its latency.
  double jobUs = 1;      // To start a job and to store its sums.
  double stream = 1.1;   // Reading the inputs, over their time at the peak bandwidth.
  double startUs = 5;    // To launch the kernel.
  double fetch = 1;      // Filling a stage from L2, over its time at 64 bytes per clock.

  int blockRows() const { return loop == Loop::Wgmma ? warpRows : rows; }
  int blockCols() const { return loop == Loop::Wgmma ? warpCols : cols; }
};

struct LoopCosts {
  double raggedA = 1.1, raggedB = 1.1;  // Factors on a step.
  double raggedC = 1.5;                 // A factor on a job.
  double offLine =
      0.5;             // What fetching gains in time, as a share, where rows straddle cache lines.
  double write = 1.1;  // As `stream`, for C.
  double overlap = 3;  // The power in which the times to fetch and to multiply add up.
  double dramOverlap = 3;  // The same, for the SMs and DRAM.
  double share = 3;        // The same, for a step's latency and its work.
  double tailGain = 0.1;   // How much sooner a wave ends for being empty.
  double addUs = 2, addStream = 1, addEachUs = 0.05;  // Adding parts: once, per byte and per part.
  double padUs = 2, padStream = 1.2;
};

struct TileTable {
  std::vector<TileShape> shapes;
  std::array<LoopCosts, loopCount> loops;
};

const TileTable& tileTable();

}  // namespace roofline::matmul
