// Tensor cores by their own instruction, mma.sync, fed by ldmatrix from a pipeline of stages.
// ldmatrix reads 16 bytes from each of eight rows. Unpadded, those lie in the same four banks.
// PADDING 1 shifts each row by 16 bytes; PADDING 2 swizzles: it permutes a row's 16-byte pieces by
// the row's number, which cures the conflicts as well and wastes no memory.
#include "kernels/matmul/advanced/mma.cuh"
#include "kernels/matmul/advanced/pipeline.cuh"

template <typename T, int ROWS, int COLS, int PADDING>
struct Tile {
  T at[ROWS][COLS + (PADDING == 1 ? 8 : 0)];

  __device__ T* place(unsigned row, unsigned col) {
    // Short rows share 128 bytes in pairs.
    const unsigned twist = COLS >= 64 ? row % 8 : row / 2 % 4;
    return &at[row][PADDING == 2 ? col / 64 * 64 + (col % 64 ^ twist * 8) : col];
  }
};

// T is __half or __nv_bfloat16. Each warp computes 64 x 64 elements of C.
template <typename T, int ROWS, int COLS, int DEPTH, int STAGES, int PADDING>
__global__ void __launch_bounds__((ROWS * COLS) / 128)
    matmul(const T* A, const T* B, T* C, int M, int N, int K) {
  constexpr int THREADS = ROWS * COLS / 128;
  struct Stage {
    Tile<T, ROWS, DEPTH, PADDING> As;
    Tile<T, DEPTH, COLS, PADDING> Bs;
  };
  struct Operands {
    unsigned a[4][4], b[4][4];
  };
  Stage* stages = sharedMemory<Stage>();
  const int warp = threadIdx.x / 32, lane = threadIdx.x % 32;
  const int warpRow = warp / (COLS / 64) * 64, warpCol = warp % (COLS / 64) * 64;
  const int firstRow = tileRow() * ROWS, firstCol = blockIdx.x * COLS;
  float sums[4][8][4] = {};

  const auto copy = [&](int stage, int step, CopyPart part) {
    cpAsyncTile<ROWS, DEPTH, THREADS>(A, M, K, firstRow, step * DEPTH, part,
                                      [&](int r, int k) { return stages[stage].As.place(r, k); });
    cpAsyncTile<DEPTH, COLS, THREADS, 16, 8>(
        B, K, N, step * DEPTH, firstCol, part,
        [&](int k, int c) { return stages[stage].Bs.place(k, c); });
  };
  const auto fetch = [&](int stage, int part) {
    Operands x;
    for (int i = 0; i < 4; ++i) {
      ldmatrix<false>(x.a[i], stages[stage].As, warpRow + 16 * i, 16 * part, lane);
      ldmatrix<true>(x.b[i], stages[stage].Bs, 16 * part, warpCol + 16 * i, lane);
    }
    return x;
  };
  const auto multiply = [&](const Operands& x) {
#pragma unroll
    for (int i = 0; i < 4; ++i) {
      for (int n = 0; n < 8; ++n) {
        const int j = i % 2 == 0 ? n : 7 - n;  // To and fro, so one operand always repeats.
        mmaSync<T>(sums[i][j], x.a[i], &x.b[j / 2][j % 2 * 2]);
      }
    }
  };
  runPipeline<STAGES, DEPTH / 16, /*UNROLLED=*/true>((K + DEPTH - 1) / DEPTH, copy, fetch,
                                                     multiply);

  // Of each 8 x 8 piece, a lane holds the pair in row lane / 4 at column lane % 4 * 2. The pairs
  // meet in shared memory, and leave 16 bytes at a time: 8 lanes cover one of the warp's 64-wide
  // rows.
  __syncthreads();
  auto& results = *sharedMemory<Tile<T, ROWS, COLS, 2>>();
#pragma unroll
  for (int i = 0; i < 8; ++i) {
    for (int j = 0; j < 8; ++j) {
      T* pair = results.place(warpRow + 8 * i + lane / 4, warpCol + 8 * j + lane % 4 * 2);
      const float* from = &sums[i / 2][j][i % 2 * 2];
      *reinterpret_cast<unsigned*>(pair) = packPair<T>(from[0], from[1]);
    }
  }
  __syncwarp();
#pragma unroll
  for (int i = 0; i < 16; ++i) {
    const int row = warpRow + 4 * i + lane / 8, col = warpCol + lane % 8 * 8;
    const long long index = (long long)(firstRow + row) * N + firstCol + col;
    if (firstRow + row < M && firstCol + col < N)
      *reinterpret_cast<uint4*>(C + index) = *reinterpret_cast<uint4*>(results.place(row, col));
  }
}

template <typename T, int ROWS, int COLS, int DEPTH, int STAGES, int PADDING>
void launch(const T* A, const T* B, T* C, int M, int N, int K) {
  const int down = (M + ROWS - 1) / ROWS, layers = (down + 65534) / 65535;  // See tileRow().
  const dim3 block(ROWS * COLS / 128);
  const dim3 grid((N + COLS - 1) / COLS, (down + layers - 1) / layers, layers);
  // Sized for padding whether or not it is on, so that toggling it changes nothing else.
  const int sharedBytes = STAGES * (ROWS * (DEPTH + 8) + DEPTH * (COLS + 8)) * sizeof(T);
  cudaFuncSetAttribute(matmul<T, ROWS, COLS, DEPTH, STAGES, PADDING>,
                       cudaFuncAttributeMaxDynamicSharedMemorySize, sharedBytes);
  matmul<T, ROWS, COLS, DEPTH, STAGES, PADDING><<<grid, block, sharedBytes>>>(A, B, C, M, N, K);
}
