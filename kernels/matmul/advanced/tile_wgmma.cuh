// The 16-bit types with wgmma and the TMA unit, as in persistent.cu. The TMA unit cannot read
// ragged rows.
#pragma once

#include "kernels/matmul/advanced/job.cuh"
#include "kernels/matmul/advanced/ring.cuh"

template <typename T, typename S>
struct WgmmaTile : S {
  using Acc = float;
  // A warp is as wide as its block.
  static constexpr int BLOCK_COLS = S::WARP_COLS, ACROSS = S::COLS / BLOCK_COLS;
  static constexpr int DOWN = S::CLUSTER / ACROSS, BLOCK_ROWS = S::ROWS / DOWN;
  using Stages = Ring<T, BLOCK_ROWS, BLOCK_COLS, S::STAGES, DOWN, ACROSS>;
  struct Shared {
    Box<T, 16> Cs[BLOCK_ROWS / 16][2];  // Two for each warp, which take turns.
    Stages ring;
  };
  static constexpr int THREADS = 128 * Stages::GROUPS + 32, SHARED_BYTES = sizeof(Shared);
  static constexpr bool PERSISTENT = true;

  // 16 x 64 of a warp's sums go through a box, so that they leave in whole rows.
  __device__ static void storeBox(const Problem<T>& problem, Box<T, 16>& box, const float* sums,
                                  int row, int col) {
    const int lane = threadIdx.x % 32;
    if (!S::RAGGED_C && lane == 0) asm volatile("cp.async.bulk.wait_group.read 1;" ::: "memory");
    __syncwarp();  // The box's last contents have left.
    stmatrix(box.at, sums);
    if (!S::RAGGED_C) asm volatile("fence.proxy.async.shared::cta;" ::: "memory");
    __syncwarp();
    if constexpr (S::RAGGED_C) {
      const Matrix<T>& C = problem.C;
      T* to = C.at + (long long)row * C.pitch + col;
#pragma unroll 8
      for (int r = 0; r < 16; ++r, to += C.pitch) {
        for (int half = 0; half < 2; ++half) {
          const int c = 32 * half + lane;
          const T value = box.at[r][c ^ r % 8 * 8];
          if (row + r < C.rows && col + c < C.cols) to[c] = value;
        }
      }
    } else if (lane == 0) {
      tmaStore(box, *problem.mapC, row, col);
    }
  }

  // A warp's 16 rows, from this row and column of the job's tile.
  __device__ static void store(const Problem<T>& problem, const Job<Acc>& job, int row,
                               int firstCol, const float* sums, Box<T, 16> (&boxes)[2],
                               unsigned& used) {
    if (job.part) {
#pragma unroll
      for (int col = 0; col < BLOCK_COLS; col += 8)
        storeSums<false>(inPart<S::COLS>(problem.C, job), row, firstCol + col, &sums[col / 2]);
      return;
    }
#pragma unroll
    for (int col = 0; col + SIDE <= BLOCK_COLS; col += SIDE)
      storeBox(problem, boxes[used++ % 2], &sums[col / 2], job.firstRow + row,
               job.firstCol + firstCol + col);
#pragma unroll
    for (int col = BLOCK_COLS / SIDE * SIDE; col < BLOCK_COLS; col += 8)  // Too few for a box.
      storeSums<S::RAGGED_C>(inC(problem.C, job), row, firstCol + col, &sums[col / 2]);
  }

  template <typename JobAt>
  __device__ static void run(const Problem<T>& problem, int count, JobAt jobAt) {
    Shared& shared = *sharedMemory<Shared>();
    Stages& ring = shared.ring;
    const int warp = warpIndex();
    const int blockRow = blockIdx.x % DOWN * BLOCK_ROWS,
              blockCol = blockIdx.x % ACROSS * BLOCK_COLS;
    const int first = blockIdx.x / S::CLUSTER, stride = gridDim.x / S::CLUSTER;
    ring.init(*problem.mapA, *problem.mapB);

    unsigned turn = 0;
    if (warp == 4 * Stages::GROUPS) {
      if (electOne()) {
        for (int i = first; i < count; i += stride) {
          const Job<Acc> job = jobAt(i);
          if (i == first) waitForKernelBefore();
          for (int k = job.firstK; k < job.endK; k += SIDE)
            ring.fill(turn++, *problem.mapA, *problem.mapB, job.firstRow + blockRow,
                      job.firstCol + blockCol, k);
        }
      }
    } else {
      if (!S::RAGGED_C && threadIdx.x == 0)
        asm volatile("prefetch.tensormap [%0];" ::"l"(problem.mapC) : "memory");
      float sums[BLOCK_COLS / 2];
      unsigned boxesUsed = 0;
      for (int i = first; i < count; i += stride) {
        const Job<Acc> job = jobAt(i);
        __builtin_assume(job.firstK < job.endK);
        for (int k = job.firstK; k < job.endK; k += SIDE, ++turn) {
          const auto& stage = ring.take(turn);
          wgmmaAsync<BLOCK_COLS>(sums, stage.rowsOf(warp / 4), stage.Bs, k > job.firstK);
          wgmmaWait<1>();
          if (k > job.firstK) ring.release(turn - 1);
        }
        wgmmaWaitFor(sums);
        ring.release(turn - 1);
        const int row = blockRow + 16 * warp;
        if (16 * warp < BLOCK_ROWS && job.firstRow + row < problem.C.rows)
          store(problem, job, row, blockCol, sums, shared.Cs[warp], boxesUsed);
      }
      asm volatile("cp.async.bulk.wait_group.read 0;" ::: "memory");
    }
    ring.finish();
  }
};
