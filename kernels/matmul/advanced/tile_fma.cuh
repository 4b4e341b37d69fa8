// fp32 on the FP32 lanes, as in pipelined.cu.
#pragma once

#include "kernels/matmul/advanced/job.cuh"

template <typename T, typename S>
struct FmaTile : S {
  using Acc = float;
  // A warp is 4 x 8 threads, or 8 x 4 if it is narrow. Each has DOWN x ACROSS squares of 4 x 4.
  static constexpr int LANES_ACROSS = S::WARP_COLS < 32 ? 4 : 8, LANES_DOWN = 32 / LANES_ACROSS;
  static constexpr int DOWN = S::WARP_ROWS / (4 * LANES_DOWN);
  static constexpr int ACROSS = S::WARP_COLS / (4 * LANES_ACROSS);
  struct Stage {
    float4 As[S::DEPTH][S::ROWS / 4 + 1];
    float4 Bs[S::DEPTH][S::COLS / 4];
  };
  struct Operands {
    float4 a[DOWN], b[ACROSS];
  };
  static constexpr int SHARED_BYTES = S::STAGES * sizeof(Stage);

  // Ragged rows of B are copied one element at a time, so they can be dealt out to the lanes in
  // turn. Then neighbouring lanes also store neighbouring elements of C.
  __device__ static unsigned placeOfColumn(unsigned col) {
    constexpr int SPAN = 4 * LANES_ACROSS;
    return S::RAGGED_B ? col / SPAN * SPAN + col % LANES_ACROSS * 4 + col % SPAN / LANES_ACROSS
                       : col;
  }

  template <typename JobAt>
  __device__ static void run(const Problem<T>& problem, int, JobAt jobAt) {
    Stage* stages = sharedMemory<Stage>();
    const Job<Acc> job = jobAt(blockIdx.x);
    Matrix<const T> A = problem.A, B = problem.B;
    A.cols = B.rows = job.endK;
    const int lane = threadIdx.x % 32, across = lane / 2 % LANES_ACROSS;
    const int ty = S::warpRow() / 4 + lane / (2 * LANES_ACROSS) * 2 + lane % 2;
    const int tx = S::warpCol() / 4 + across;
    float sum[4 * DOWN][4 * ACROSS] = {};

    const auto copy = [&](int stage, int step, CopyPart part) {
      // Each run of copies costs three more instructions, so they start in a few runs.
      if (part.index % 4 != 0) return;
      part = {part.index / 4, (part.count + 3) / 4};
      const int firstK = job.firstK + step * S::DEPTH;
      cpAsyncTile<S::ROWS, S::DEPTH, S::THREADS, 4, 8>(
          A, job.firstRow, firstK, part,
          [&](int r, int k) { return reinterpret_cast<float*>(stages[stage].As[k]) + r; });
      cpAsyncTile<S::DEPTH, S::COLS, S::THREADS, S::RAGGED_B ? 4 : 16,
                  S::RAGGED_B ? 32 : S::THREADS>(B, firstK, job.firstCol, part, [&](int k, int c) {
        return reinterpret_cast<float*>(stages[stage].Bs[k]) + placeOfColumn(c);
      });
    };
    const auto fetch = [&](int stage, int k) {
      Operands x;
      for (int i = 0; i < DOWN; ++i) x.a[i] = stages[stage].As[k][ty + LANES_DOWN * i];
      for (int j = 0; j < ACROSS; ++j) x.b[j] = stages[stage].Bs[k][tx + LANES_ACROSS * j];
      return x;
    };
    const auto multiply = [&](const Operands& x) {
#pragma unroll
      for (int i = 0; i < 4 * DOWN; ++i) {
        for (int n = 0; n < 4 * ACROSS; ++n) {
          const int j = i % 2 == 0 ? n : 4 * ACROSS - 1 - n;
          sum[i][j] +=
              reinterpret_cast<const float*>(x.a)[i] * reinterpret_cast<const float*>(x.b)[j];
        }
      }
    };
    waitForKernelBefore();
    runPipeline<S::STAGES, S::DEPTH>((job.endK - job.firstK + S::DEPTH - 1) / S::DEPTH, copy, fetch,
                                     multiply);

    // A 16-byte store wants its four values in neighbouring registers. Were those the sums' own,
    // most multiply-adds would read a sum and an element of B from the same bank of registers.
    // Adding zero copies them, and leaves the compiler free to place the sums.
#pragma unroll
    for (auto& row : sum) {
      for (float& value : row) value += 0.0F;
    }
    const Matrix<T> out = job.part ? inPart<S::COLS>(problem.C, job) : inC(problem.C, job);
#pragma unroll
    for (int i = 0; i < 4 * DOWN; ++i) {
      const int row = 4 * (ty + i / 4 * LANES_DOWN) + i % 4;
      float* to = out.at + (long long)row * out.pitch;
#pragma unroll
      for (int j = 0; j < 4 * ACROSS; j += S::RAGGED_C ? 1 : 4) {
        const int col = S::RAGGED_B ? S::warpCol() + across + LANES_ACROSS * j
                                    : 4 * (tx + j / 4 * LANES_ACROSS) + j % 4;
        if (row >= out.rows || col >= out.cols) continue;
        if constexpr (S::RAGGED_C) {
          to[col] = sum[i][j];
        } else {
          *reinterpret_cast<float4*>(to + col) = {sum[i][j], sum[i][j + 1], sum[i][j + 2],
                                                  sum[i][j + 3]};
        }
      }
    }
  }
};
