// fp64 on the tensor cores, as in dmma.cu. Ragged rows are copied one element at a time.
#pragma once

#include "kernels/matmul/advanced/job.cuh"
#include "kernels/matmul/advanced/mma.cuh"

template <typename T, typename S>
struct DmmaTile : S {
  using Acc = double;
  static constexpr int DOWN = S::WARP_ROWS / 16, ACROSS = S::WARP_COLS / 8;
  struct Stage {
    T As[S::ROWS][S::DEPTH + 4];
    T Bs[S::DEPTH][S::COLS + 4];
  };
  struct Operands {
    T a[DOWN][2], b[ACROSS];
  };
  static constexpr int SHARED_BYTES = S::STAGES * sizeof(Stage);

  template <typename JobAt>
  __device__ static void run(const Problem<T>& problem, int, JobAt jobAt) {
    Stage* stages = sharedMemory<Stage>();
    const Job<Acc> job = jobAt(blockIdx.x);
    Matrix<const T> A = problem.A, B = problem.B;
    A.cols = B.rows = job.endK;
    const int lane = threadIdx.x % 32, warpRow = S::warpRow(), warpCol = S::warpCol();
    T sums[DOWN][ACROSS][4] = {};

    const auto copy = [&](int stage, int step, CopyPart part) {
      const int firstK = job.firstK + step * S::DEPTH;
      cpAsyncTile<S::ROWS, S::DEPTH, S::THREADS, S::RAGGED_A ? 8 : 16, 16>(
          A, job.firstRow, firstK, part, [&](int r, int k) { return &stages[stage].As[r][k]; });
      cpAsyncTile<S::DEPTH, S::COLS, S::THREADS, S::RAGGED_B ? 8 : 16, 32>(
          B, firstK, job.firstCol, part, [&](int k, int c) { return &stages[stage].Bs[k][c]; });
    };
    const auto fetch = [&](int stage, int part) {
      const int k = 4 * part + lane % 4;
      Operands x;
      for (int i = 0; i < DOWN; ++i) {
        x.a[i][0] = stages[stage].As[warpRow + 16 * i + lane / 4][k];
        x.a[i][1] = stages[stage].As[warpRow + 16 * i + lane / 4 + 8][k];
      }
      for (int j = 0; j < ACROSS; ++j) x.b[j] = stages[stage].Bs[k][warpCol + 8 * j + lane / 4];
      return x;
    };
    const auto multiply = [&](const Operands& x) {
#pragma unroll
      for (int i = 0; i < DOWN; ++i) {
        for (int j = 0; j < ACROSS; ++j) mmaSync(sums[i][j], x.a[i], x.b[j]);
      }
    };
    waitForKernelBefore();
    runPipeline<S::STAGES, S::DEPTH / 4>((job.endK - job.firstK + S::DEPTH - 1) / S::DEPTH, copy,
                                         fetch, multiply);

    const Matrix<T> out = job.part ? inPart<S::COLS>(problem.C, job) : inC(problem.C, job);
    storeSums<S::RAGGED_C>(out, warpRow, warpCol, sums);
  }
};
