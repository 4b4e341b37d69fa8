// Tensor cores: one instruction of a whole warp multiplies two 16 x 16 fragments. The tiling is
// the same as before, but each of 8 warps now keeps 4 x 2 fragments of C, a 64 x 32 piece.
#include "kernels/matmul/wmma.cuh"

constexpr int TILE = 128, DEPTH = 32, THREADS = 256;
constexpr int PAD = 8;  // 16 bytes, which keeps rows aligned and moves each to new banks.

// Copies a tile 16 bytes at a time, with zeros outside the matrix.
template <int ROWS, int COLS, typename T>
__device__ void stage(T (&tile)[ROWS][COLS + PAD], const T* matrix, int rows, int cols,
                      int firstRow, int firstCol) {
#pragma unroll
  for (int i = 0; i < ROWS * COLS; i += THREADS * 8) {
    const int r = (i + threadIdx.x * 8) / COLS, c = threadIdx.x * 8 % COLS;
    const long long row = firstRow + r, col = firstCol + c;
    *reinterpret_cast<uint4*>(&tile[r][c]) =
        row < rows && col < cols ? *reinterpret_cast<const uint4*>(matrix + row * cols + col)
                                 : uint4{};
  }
}

template <typename T>
__global__ void __launch_bounds__(THREADS, 2)
    matmul(const T* A, const T* B, T* C, int M, int N, int K) {
  __shared__ __align__(32) T As[TILE][DEPTH + PAD];
  __shared__ __align__(32) T Bs[DEPTH][TILE + PAD];
  __shared__ __align__(32) float Cs[THREADS / 32][16 * 16];
  const int warp = threadIdx.x / 32, warpRow = warp / 4 * 64, warpCol = warp % 4 * 32;
  const int firstRow = blockRow() * TILE, firstCol = blockIdx.x * TILE;

  Sums sums[4][2] = {};
  for (int tile = 0; tile < K; tile += DEPTH) {
    stage<TILE, DEPTH>(As, A, M, K, firstRow, tile);
    stage<DEPTH, TILE>(Bs, B, K, N, tile, firstCol);
    __syncthreads();
#pragma unroll
    for (int k = 0; k < DEPTH; k += 16) {
      const Operand b[2] = {loadB(&Bs[k][warpCol], TILE + PAD),
                            loadB(&Bs[k][warpCol + 16], TILE + PAD)};
      for (int i = 0; i < 4; ++i) {
        const Operand a = loadA(&As[warpRow + 16 * i][k], DEPTH + PAD);
        for (int j = 0; j < 2; ++j) multiplyAdd<T>(sums[i][j], a, b[j]);
      }
    }
    __syncthreads();
  }

  // Which lane holds which element of a fragment is hidden, so the sums leave through shared
  // memory.
#pragma unroll
  for (int fragment = 0; fragment < 8; ++fragment) {
    storeSums(Cs[warp], 16, sums[fragment / 2][fragment % 2]);
    __syncwarp();
    for (int i = threadIdx.x % 32; i < 16 * 16; i += 32) {
      const long long row = firstRow + warpRow + fragment / 2 * 16 + i / 16;
      const int col = firstCol + warpCol + fragment % 2 * 16 + i % 16;
      if (row < M && col < N) C[row * N + col] = T(Cs[warp][i]);
    }
    __syncwarp();
  }
}
