// Asynchronous copies keep several stages of K in flight without holding them in registers. That
// frees the registers for 16 x 8 sums per thread: 128 multiply-adds for every six shared loads.
#include "kernels/matmul/advanced/pipeline.cuh"

constexpr int DOWN = 4, ACROSS = 2;  // A thread's 4 x 4 squares of C.

// T is float.
template <typename T, int ROWS, int COLS, int DEPTH, int STAGES>
__global__ void __launch_bounds__((ROWS * COLS) / 128)
    matmul(const T* A, const T* B, T* C, int M, int N, int K) {
  constexpr int THREADS = ROWS * COLS / 128, WARPS_ACROSS = COLS / (32 * ACROSS);
  struct Stage {
    float4 As[DEPTH][ROWS / 4 + 1];  // Transposed by the copies, and padded for them.
    float4 Bs[DEPTH][COLS / 4];
  };
  struct Operands {
    float4 a[DOWN], b[ACROSS];
  };
  Stage* stages = sharedMemory<Stage>();
  const int firstRow = tileRow() * ROWS, firstCol = blockIdx.x * COLS;
  // A warp is 4 x 8 threads, so a thread's squares lie 4 apart downwards and 8 apart across.
  // Bits 4 and 0 of the lane pick its row, and bits 1 to 3 its column. So lanes n and n ^ 2 read
  // the same part of As, and n and n ^ 1 the same part of Bs: pairs that the hardware serves as
  // one.
  const int warp = threadIdx.x / 32, lane = threadIdx.x % 32;
  const int ty = warp / WARPS_ACROSS * 4 * DOWN + lane / 16 * 2 + lane % 2;
  const int tx = warp % WARPS_ACROSS * 8 * ACROSS + lane / 2 % 8;
  T sum[4 * DOWN][4 * ACROSS] = {};

  const auto copy = [&](int stage, int step, CopyPart part) {
    cpAsyncTile<ROWS, DEPTH, THREADS, 4, 8>(
        A, M, K, firstRow, step * DEPTH, part,
        [&](int r, int k) { return reinterpret_cast<float*>(stages[stage].As[k]) + r; });
    cpAsyncTile<DEPTH, COLS, THREADS>(B, K, N, step * DEPTH, firstCol, part, [&](int k, int c) {
      return reinterpret_cast<float*>(stages[stage].Bs[k]) + c;
    });
  };
  const auto fetch = [&](int stage, int k) {
    Operands x;
    for (int i = 0; i < DOWN; ++i) x.a[i] = stages[stage].As[k][ty + 4 * i];
    for (int j = 0; j < ACROSS; ++j) x.b[j] = stages[stage].Bs[k][tx + 8 * j];
    return x;
  };
  const auto multiply = [&](const Operands& x) {
#pragma unroll
    for (int i = 0; i < 4 * DOWN; ++i) {
      for (int n = 0; n < 4 * ACROSS; ++n) {
        // To and fro, so that one operand always repeats.
        const int j = i % 2 == 0 ? n : 4 * ACROSS - 1 - n;
        sum[i][j] +=
            reinterpret_cast<const float*>(x.a)[i] * reinterpret_cast<const float*>(x.b)[j];
      }
    }
  };
  runPipeline<STAGES, DEPTH>((K + DEPTH - 1) / DEPTH, copy, fetch, multiply);

#pragma unroll
  for (int i = 0; i < 4 * DOWN; ++i) {
    for (int j = 0; j < 4 * ACROSS; j += 4) {
      const long long row = firstRow + 4 * ty + i / 4 * 16 + i % 4, col = firstCol + 4 * tx + 8 * j;
      const float4 four = {sum[i][j], sum[i][j + 1], sum[i][j + 2], sum[i][j + 3]};
      if (row < M && col < N) *reinterpret_cast<float4*>(C + row * N + col) = four;
    }
  }
}

template <typename T, int ROWS, int COLS, int DEPTH, int STAGES>
void launch(const T* A, const T* B, T* C, int M, int N, int K) {
  const int down = (M + ROWS - 1) / ROWS, layers = (down + 65534) / 65535;  // See tileRow().
  const dim3 block(ROWS * COLS / 128);
  const dim3 grid((N + COLS - 1) / COLS, (down + layers - 1) / layers, layers);
  const int sharedBytes = STAGES * DEPTH * (ROWS + 4 + COLS) * sizeof(T);
  cudaFuncSetAttribute(matmul<T, ROWS, COLS, DEPTH, STAGES>,
                       cudaFuncAttributeMaxDynamicSharedMemorySize, sharedBytes);
  matmul<T, ROWS, COLS, DEPTH, STAGES><<<grid, block, sharedBytes>>>(A, B, C, M, N, K);
}
