// Tensor cores: one instruction of a whole warp multiplies two 16 x 16 fragments. The tiling is
// the same as before, but each of 8 warps now keeps 4 x 2 fragments of C, a 64 x 32 piece.
// N and K must be multiples of 8, so that every row starts at a multiple of 16 bytes.
#include <mma.h>

namespace wmma = nvcuda::wmma;

constexpr int TILE = 128;  // Of C.
constexpr int DEPTH = 32;  // Of K, staged at a time.
constexpr int THREADS = 256;
constexpr int PAD = 8;  // 16 bytes, which keeps rows aligned and moves each to new banks.

// The block copies a tile, eight elements (one uint4) at a time, with zeros outside the matrix.
template <int ROWS, int COLS, typename T>
__device__ void loadTile(T (&tile)[ROWS][COLS + PAD], const T* matrix, int rows, int cols,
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

// T is __half or __nv_bfloat16, and the sums are floats.
template <typename T>
__global__ void __launch_bounds__(THREADS, 2)
    matmul(const T* A, const T* B, T* C, int M, int N, int K) {
  __shared__ alignas(32) T As[TILE][DEPTH + PAD];
  __shared__ alignas(32) T Bs[DEPTH][TILE + PAD];
  __shared__ alignas(32) float Cs[THREADS / 32][16 * 16];
  const int firstRow = blockIdx.y * TILE, firstCol = blockIdx.x * TILE;
  const int warp = threadIdx.x / 32;
  const int warpRow = warp / 4 * 64, warpCol = warp % 4 * 32;  // The warps stand in 2 rows of 4.

  wmma::fragment<wmma::accumulator, 16, 16, 16, float> sums[4][2];
  for (int i = 0; i < 4; ++i) {
    for (int j = 0; j < 2; ++j) wmma::fill_fragment(sums[i][j], 0.0f);
  }

  for (int tile = 0; tile < K; tile += DEPTH) {
    loadTile<TILE, DEPTH>(As, A, M, K, firstRow, tile);
    loadTile<DEPTH, TILE>(Bs, B, K, N, tile, firstCol);
    __syncthreads();

#pragma unroll
    for (int k = 0; k < DEPTH; k += 16) {
      wmma::fragment<wmma::matrix_a, 16, 16, 16, T, wmma::row_major> a;
      wmma::fragment<wmma::matrix_b, 16, 16, 16, T, wmma::row_major> b[2];
      for (int j = 0; j < 2; ++j)
        wmma::load_matrix_sync(b[j], &Bs[k][warpCol + 16 * j], TILE + PAD);
      for (int i = 0; i < 4; ++i) {
        wmma::load_matrix_sync(a, &As[warpRow + 16 * i][k], DEPTH + PAD);
        for (int j = 0; j < 2; ++j) wmma::mma_sync(sums[i][j], a, b[j], sums[i][j]);
      }
    }
    __syncthreads();
  }

  // Which lane holds which element of a fragment is hidden, so the sums leave by shared memory.
#pragma unroll
  for (int fragment = 0; fragment < 8; ++fragment) {
    const int i = fragment / 2, j = fragment % 2;
    wmma::store_matrix_sync(Cs[warp], sums[i][j], 16, wmma::mem_row_major);
    __syncwarp();
    for (int element = threadIdx.x % 32; element < 16 * 16; element += 32) {
      const long long row = firstRow + warpRow + 16 * i + element / 16;
      const int col = firstCol + warpCol + 16 * j + element % 16;
      if (row < M && col < N) C[row * N + col] = T(Cs[warp][element]);
    }
    __syncwarp();
  }
}

template <typename T>
void launch(const T* A, const T* B, T* C, int M, int N, int K) {
  const dim3 block(THREADS);
  const dim3 grid((N + TILE - 1) / TILE, (M + TILE - 1) / TILE);
  matmul<T><<<grid, block>>>(A, B, C, M, N, K);
}
