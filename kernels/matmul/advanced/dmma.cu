// FP64 on the tensor cores, which have twice the rate of the FP64 lanes. Each warp keeps 64 x 32
// sums, and its lanes load their own elements of the 16 x 4 and 4 x 8 operands.
#include "kernels/matmul/advanced/mma.cuh"
#include "kernels/matmul/advanced/pipeline.cuh"

// T is double.
template <typename T, int ROWS, int COLS, int DEPTH, int STAGES>
__global__ void __launch_bounds__((ROWS * COLS) / 64)
    matmul(const T* A, const T* B, T* C, int M, int N, int K) {
  constexpr int THREADS = ROWS * COLS / 64;
  struct Stage {
    // Half a warp reads a 4 x 4 square; the padding spreads it over all banks.
    T As[ROWS][DEPTH + 4];
    T Bs[DEPTH][COLS + 4];
  };
  struct Operands {
    T a[4][2], b[4];
  };
  Stage* stages = sharedMemory<Stage>();
  const int warp = threadIdx.x / 32, lane = threadIdx.x % 32;
  const int warpRow = warp / (COLS / 32) * 64, warpCol = warp % (COLS / 32) * 32;
  const int firstRow = tileRow() * ROWS, firstCol = blockIdx.x * COLS;
  T sums[4][4][4] = {};

  const auto copy = [&](int stage, int step, CopyPart part) {
    cpAsyncTile<ROWS, DEPTH, THREADS>(A, M, K, firstRow, step * DEPTH, part,
                                      [&](int r, int k) { return &stages[stage].As[r][k]; });
    cpAsyncTile<DEPTH, COLS, THREADS>(B, K, N, step * DEPTH, firstCol, part,
                                      [&](int k, int c) { return &stages[stage].Bs[k][c]; });
  };
  const auto fetch = [&](int stage, int part) {
    // The instruction wants k from the lane's two low bits. Its three high bits pick a row of A,
    // with the row 8 below it, and a column of B.
    const int k = 4 * part + lane % 4;
    Operands x;
    for (int i = 0; i < 4; ++i) {
      x.a[i][0] = stages[stage].As[warpRow + 16 * i + lane / 4][k];
      x.a[i][1] = stages[stage].As[warpRow + 16 * i + lane / 4 + 8][k];
      x.b[i] = stages[stage].Bs[k][warpCol + 8 * i + lane / 4];
    }
    return x;
  };
  const auto multiply = [&](const Operands& x) {
    for (int i = 0; i < 4; ++i) {
      for (int j = 0; j < 4; ++j) mmaSync(sums[i][j], x.a[i], x.b[j]);
    }
  };
  runPipeline<STAGES, DEPTH / 4>((K + DEPTH - 1) / DEPTH, copy, fetch, multiply);

#pragma unroll
  for (int i = 0; i < 4; ++i) {
    for (int j = 0; j < 4; ++j)
      storeFragment(C, M, N, firstRow + warpRow + 16 * i, firstCol + warpCol + 8 * j, sums[i][j]);
  }
}

template <typename T, int ROWS, int COLS, int DEPTH, int STAGES>
void launch(const T* A, const T* B, T* C, int M, int N, int K) {
  const int down = (M + ROWS - 1) / ROWS, layers = (down + 65534) / 65535;  // See tileRow().
  const dim3 block(ROWS * COLS / 64);
  const dim3 grid((N + COLS - 1) / COLS, (down + layers - 1) / layers, layers);
  const int sharedBytes = STAGES * (ROWS * (DEPTH + 4) + DEPTH * (COLS + 4)) * sizeof(T);
  cudaFuncSetAttribute(matmul<T, ROWS, COLS, DEPTH, STAGES>,
                       cudaFuncAttributeMaxDynamicSharedMemorySize, sharedBytes);
  matmul<T, ROWS, COLS, DEPTH, STAGES><<<grid, block, sharedBytes>>>(A, B, C, M, N, K);
}
