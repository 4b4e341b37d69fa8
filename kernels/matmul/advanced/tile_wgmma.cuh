// The 16-bit types with wgmma and the TMA unit, as in persistent.cu, but with the operands swapped.
// A wgmma is 64 high and of almost any width, so computing the transposed tile lets ROWS be any
// multiple of 16, and the tiles can fill the SMs closely. The TMA unit cannot read ragged rows.
#pragma once

#include "kernels/matmul/advanced/job.cuh"
#include "kernels/matmul/advanced/ring.cuh"

// Here WARP_ROWS x WARP_COLS is a block's share of its cluster's tile.
template <typename T, typename S>
struct WgmmaTile : S {
  using Acc = float;
  static constexpr int HEIGHT = S::WARP_ROWS, WIDTH = S::WARP_COLS;
  static constexpr int DOWN = S::ROWS / HEIGHT, ACROSS = S::COLS / WIDTH;
  // A group of four warps takes one strip of 64 columns, or two of the widest tile. Then it needs
  // more registers than its share, and a whole group loads so that it has some to hand over.
  static constexpr int STRIPS = WIDTH == 256 ? 2 : 1, GROUPS = WIDTH / SIDE / STRIPS;
  static constexpr int THREADS = 128 * GROUPS + (STRIPS == 2 ? 128 : 32);
  static constexpr bool PERSISTENT = true;
  static constexpr int BOX_ROWS = HEIGHT % 64 == 0 ? 64 : (HEIGHT % 32 == 0 ? 32 : 16);  // Of mapC.
  struct Shared {
    Box<T> Cs[GROUPS][2];  // Two for each group, which take turns.
    Ring<T, HEIGHT, WIDTH, S::STAGES, DOWN, ACROSS> ring;
  };
  static constexpr int SHARED_BYTES = sizeof(Shared);

  // Up to 64 rows of a strip go through a box, which turns them back and lets them leave whole.
  // A lane has, of every 8 rows, rows lane % 4 * 2 and the next, in columns lane / 4 and 8 further.
  __device__ static void storeBox(const Problem<T>& problem, Box<T>& box, const float* sums,
                                  int rows, int row, int col, int warp) {
    const int lane = threadIdx.x % 32;
    const auto syncGroup = [&] {
      asm volatile("bar.sync %0, 128;" ::"r"(warp / 4 + 1) : "memory");
    };
    if constexpr (!S::RAGGED_C) {
      asm volatile("cp.async.bulk.wait_group.read 1;" ::: "memory");
      syncGroup();  // The box's last contents have left.
    }
#pragma unroll
    for (int r = 0; r < rows; r += 16, sums += 8) {
      const int piece = (warp % 4 * 2 + lane / 8 % 2) ^ lane % 8;
      asm volatile("stmatrix.sync.aligned.m8n8.x4.trans.shared.b16 [%0], {%1,%2,%3,%4};" ::"r"(
                       sharedOffset(&box.at[r + lane / 16 * 8 + lane % 8][piece * 8])),
                   "r"(packPair<T>(sums[0], sums[1])), "r"(packPair<T>(sums[2], sums[3])),
                   "r"(packPair<T>(sums[4], sums[5])), "r"(packPair<T>(sums[6], sums[7]))
                   : "memory");
    }
    if constexpr (!S::RAGGED_C) asm volatile("fence.proxy.async.shared::cta;" ::: "memory");
    syncGroup();
    if constexpr (S::RAGGED_C) {
      const Matrix<T>& C = problem.C;
      const int c = warp % 2 * 32 + lane, end = col + c < C.cols ? min(rows, C.rows - row) : 0;
      T* to = C.at + (long long)row * C.pitch + col + c;
#pragma unroll 8
      for (int r = warp / 2 % 2; r < end; r += 2)
        to[(long long)r * C.pitch] = box.at[r][c ^ r % 8 * 8];
    } else if (warp % 4 == 0 && electOne()) {
      for (int r = 0; r < rows; r += BOX_ROWS) tmaStore(box.at[r], *problem.mapC, row + r, col);
      asm volatile("cp.async.bulk.commit_group;");
    }
  }

  // A warp's 16 columns of a part. It has room for the whole tile, so squares of 16 x 16 go whole.
  __device__ static void storePart(Matrix<float> part, const float* sums, int firstRow,
                                   int firstCol) {
    const int lane = threadIdx.x % 32;
    float* to = part.at + (firstRow + lane % 4 * 2) * S::COLS + firstCol + lane / 4;
#pragma unroll
    for (int r = 0; r < HEIGHT; r += 16) {
      if (firstRow + r >= part.rows || firstCol >= part.cols) return;
      for (int i = 0; i < 8; ++i)
        to[(r + i / 4 * 8 + i % 2) * S::COLS + i / 2 % 2 * 8] = sums[r / 2 + i];
    }
  }

  template <typename JobAt>
  __device__ static void run(const Problem<T>& problem, int count, JobAt jobAt) {
    Shared& shared = *sharedMemory<Shared>();
    auto& ring = shared.ring;
    const int warp = warpIndex();
    const int blockRow = blockIdx.x % DOWN * HEIGHT, blockCol = blockIdx.x % ACROSS * WIDTH;
    const int first = blockIdx.x / S::CLUSTER, stride = gridDim.x / S::CLUSTER;
    Job<Acc> job = jobAt(first);
    const auto next = [&](int& index) {
      if ((index += stride) < count) job = jobAt(index);
    };
    ring.init(GROUPS, *problem.mapA, *problem.mapB);

    unsigned turn = 0;
    if (warp >= 4 * GROUPS) {
      if constexpr (STRIPS == 2) asm volatile("setmaxnreg.dec.sync.aligned.u32 40;");
      if (warp == 4 * GROUPS && electOne()) {
        waitForKernelBefore();
        for (int index = first; index < count; next(index)) {
          for (int k = job.firstK; k < job.endK; k += SIDE)
            ring.fill(turn++, *problem.mapA, *problem.mapB, job.firstRow + blockRow,
                      job.firstCol + blockCol, k);
        }
      }
      return ring.finish();
    }

    if constexpr (STRIPS == 2) asm volatile("setmaxnreg.inc.sync.aligned.u32 232;");
    if (!S::RAGGED_C && threadIdx.x == 0)
      asm volatile("prefetch.tensormap [%0];" ::"l"(problem.mapC) : "memory");
    const int firstStrip = warp / 4 * STRIPS;
    float sums[STRIPS][HEIGHT / 2];
    unsigned boxes = 0;
    for (int index = first; index < count; next(index)) {
      __builtin_assume(job.firstK < job.endK);
      for (int k = job.firstK; k < job.endK; k += SIDE, ++turn) {
        const auto& stage = ring.take(turn);
        const auto a = matrixDescriptor(stage.As), b = matrixDescriptor(&stage.Bs[firstStrip]);
        wgmmaFence();
#pragma unroll
        for (int i = 0; i < SIDE; i += 16) {
          for (int s = 0; s < STRIPS; ++s)
            wgmma<HEIGHT, T, true>(sums[s], b + (s * SIDE + i) * SIDE / 8, a + i / 8,
                                   k > job.firstK || i > 0);
        }
        wgmmaCommit();
        wgmmaWait<1>();
        if (k > job.firstK) ring.release(turn - 1);
      }
      for (auto& strip : sums) wgmmaWaitFor(strip);
      ring.release(turn - 1);

#pragma unroll
      for (int s = 0; s < STRIPS; ++s) {
        const int col = blockCol + (firstStrip + s) * SIDE;
        if (job.part) {
          storePart(inPart<S::COLS>(problem.C, job), sums[s], blockRow, col + warp % 4 * 16);
          continue;
        }
#pragma unroll
        for (int r = 0; r < HEIGHT; r += SIDE) {
          storeBox(problem, shared.Cs[warp / 4][boxes++ % 2], &sums[s][r / 2],
                   min(SIDE, HEIGHT - r), job.firstRow + blockRow + r, job.firstCol + col, warp);
        }
      }
    }
    asm volatile("cp.async.bulk.wait_group.read 0;" ::: "memory");
    ring.finish();
  }
};
