// With tensor cores, a whole warp multiplies two 16 x 16 fragments in one call. The tiling is the
// same as before, but each of the 8 warps now keeps 4 x 2 fragments of C, a 64 x 32 piece.
// N and K must be multiples of 8, so that every row starts at a multiple of 16 bytes.
// Tensor Core：整个 warp 一次完成两个 16 x 16 fragment 的乘法。8 个 warp 各负责 C 的 64 x 32。
// N 和 K 必须是 8 的倍数，每一行的起点才能按 16 字节对齐。
#include <mma.h>

namespace wmma = nvcuda::wmma;

constexpr int TILE = 128;  // The side of C's tile. C 的 tile 边长。
constexpr int DEPTH = 32;  // How much of K each iteration loads. 每轮沿 K 加载的长度。
constexpr int THREADS = 256;
constexpr int PAD = 8;  // These 16 bytes keep rows aligned, and move each to new banks.
                        // padding 取 16 字节：既保持对齐，又让各行错开 bank。

// The block copies a tile, eight elements (one uint4) at a time, with zeros outside the matrix.
// 整个 block 协作加载一个 tile，每次 8 个元素（一个 uint4），越界补 0。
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

// T is __half or __nv_bfloat16, and the sums are floats. T 是 16 位类型，累加用 float。
template <typename T>
__global__ void __launch_bounds__(THREADS, 2)
    matmul(const T* A, const T* B, T* C, int M, int N, int K) {
  __shared__ alignas(32) T As[TILE][DEPTH + PAD];
  __shared__ alignas(32) T Bs[DEPTH][TILE + PAD];
  __shared__ alignas(32) float Cs[THREADS / 32][16 * 16];
  const int firstRow = blockIdx.y * TILE, firstCol = blockIdx.x * TILE;
  const int warp = threadIdx.x / 32;
  const int warpRow = warp / 4 * 64, warpCol = warp % 4 * 32;  // The warps form 2 rows of 4.
                                                               // 8 个 warp 排成 2 行 4 列。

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

  // We cannot know which lane holds which element, so the sums go out through shared memory.
  // fragment 的元素在各 lane 中如何分布是不公开的，所以结果先写入 Shared Memory 再写回。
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
