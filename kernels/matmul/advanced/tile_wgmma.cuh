// The 16-bit types with wgmma and the TMA unit, as in persistent.cu. The TMA unit cannot read
// ragged rows.
#pragma once

#include "kernels/matmul/advanced/job.cuh"
#include "kernels/matmul/advanced/ring.cuh"

template <typename T, typename S>
struct WgmmaTile : S {
  using Acc = float;
  static constexpr int BLOCK_ROWS = S::ROWS / S::CLUSTER;
  using Stages = Ring<T, BLOCK_ROWS, S::COLS, S::STAGES, S::CLUSTER>;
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

  template <typename JobAt>
  __device__ static void run(const Problem<T>& problem, int count, JobAt jobAt) {
    Shared& shared = *sharedMemory<Shared>();
    Stages& ring = shared.ring;
    const int warp = threadIdx.x / 32, blockRow = blockIdx.x % S::CLUSTER * BLOCK_ROWS;
    const int first = blockIdx.x / S::CLUSTER, stride = gridDim.x / S::CLUSTER;
    ring.init(*problem.mapA, *problem.mapB);

    unsigned turn = 0;
    if (threadIdx.x == 128 * Stages::GROUPS) {
      for (int i = first; i < count; i += stride) {
        const Job<Acc> job = jobAt(i);
        for (int k = job.firstK; k < job.endK; k += SIDE)
          ring.fill(turn++, *problem.mapA, *problem.mapB, job.firstRow + blockRow, job.firstCol, k);
      }
    } else if (warp < 4 * Stages::GROUPS) {
      if (!S::RAGGED_C && threadIdx.x == 0)
        asm volatile("prefetch.tensormap [%0];" ::"l"(problem.mapC) : "memory");
      float sums[S::COLS / 2];
      unsigned boxes = 0;
      for (int i = first; i < count; i += stride) {
        const Job<Acc> job = jobAt(i);
        __builtin_assume(job.firstK < job.endK);
        for (int k = job.firstK; k < job.endK; k += SIDE, ++turn) {
          const auto& stage = ring.take(turn);
          wgmmaAsync<S::COLS>(sums, stage.rowsOf(warp / 4), stage.Bs, k > job.firstK);
          wgmmaWait<1>();
          if (k > job.firstK) ring.release(turn - 1);
        }
        wgmmaWaitFor(sums);
        ring.release(turn - 1);

        const int row = blockRow + 16 * warp;
        if (16 * warp >= BLOCK_ROWS || job.firstRow + row >= problem.C.rows) continue;
        if (job.part) {
#pragma unroll
          for (int col = 0; col < S::COLS; col += 8)
            storeSums<false>(inPart<S::COLS>(problem.C, job), row, col, &sums[col / 2]);
          continue;
        }
#pragma unroll
        for (int col = 0; col + SIDE <= S::COLS; col += SIDE) {
          storeBox(problem, shared.Cs[warp][boxes++ % 2], &sums[col / 2], job.firstRow + row,
                   job.firstCol + col);
        }
#pragma unroll
        for (int col = S::COLS / SIDE * SIDE; col < S::COLS; col += 8)  // Too few for a box.
          storeSums<S::RAGGED_C>(inC(problem.C, job), row, col, &sums[col / 2]);
      }
      asm volatile("cp.async.bulk.wait_group.read 0;" ::: "memory");
    }
    ring.finish();
  }
};
