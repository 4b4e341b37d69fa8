// With few columns in B, the time is that of reading A; with one, this is a matrix times a vector.
// A's rows run along K, so here the threads of a block stand side by side along K, and each loads
// from several rows at once. With more than COLS columns, A is read again for each COLS of them.
#include "kernels/matmul/advanced/parts.cuh"

// A block computes ROWS x COLS of C, for `depth` values of K. A thread has 16 bytes of each row, in
// loads of WIDTH elements: all at once, or one by one if the rows are no multiple of 16 bytes.
template <typename T, typename Acc, int ROWS, int COLS, int THREADS, int WIDTH>
__global__ void __launch_bounds__(THREADS, 512 / THREADS)
    matmul(const T* A, const T* B, T* C, Acc* parts, int M, int N, int K, int depth) {
  constexpr int COUNT = 16 / sizeof(T);
  using Load = Sums<T, WIDTH>;
  startKernelAfter();
  const int across = (N + COLS - 1) / COLS;
  const int firstRow = blockIdx.x / across * ROWS, firstCol = blockIdx.x % across * COLS;
  const int endK = min((blockIdx.y + 1) * depth, K);

  Acc sums[ROWS][COLS] = {};
  for (int first = blockIdx.y * depth + threadIdx.x * WIDTH; first < endK;
       first += THREADS * COUNT) {
    // All the loads start before the first value is used.
    Load a[COUNT / WIDTH][ROWS] = {};
    alignas(16) T b[COUNT / WIDTH][WIDTH * COLS] = {};
#pragma unroll
    for (int j = 0; j < COUNT / WIDTH; ++j) {
      const long long k = first + j * THREADS;
      if (k >= endK) continue;
      for (int r = 0; r < ROWS; ++r)
        a[j][r] = *reinterpret_cast<const Load*>(A + (long long)min(firstRow + r, M - 1) * K + k);
      if (N == COLS) {  // Then the thread's rows of B lie end to end, and load as widely as A.
        for (int c = 0; c < COLS; ++c)
          reinterpret_cast<Load*>(b[j])[c] = reinterpret_cast<const Load*>(B + k * COLS)[c];
      } else {
        for (int i = 0; i < WIDTH * COLS; ++i)
          b[j][i] = B[(k + i / COLS) * N + min(firstCol + i % COLS, N - 1)];
      }
    }
#pragma unroll
    for (int i = 0; i < COUNT; ++i) {
      for (int r = 0; r < ROWS; ++r) {
        for (int c = 0; c < COLS; ++c)
          sums[r][c] +=
              Acc(a[i / WIDTH][r].at[i % WIDTH]) * Acc(b[i / WIDTH][i % WIDTH * COLS + c]);
      }
    }
  }

  // The lanes of a warp add their sums with shuffles, and the warps meet in shared memory.
  __shared__ Acc ofWarp[THREADS / 32][ROWS * COLS];
#pragma unroll
  for (int i = 0; i < ROWS * COLS; ++i) {
    Acc sum = sums[i / COLS][i % COLS];
    for (int offset = 16; offset > 0; offset /= 2) sum += __shfl_xor_sync(0xffffffff, sum, offset);
    if (threadIdx.x % 32 == 0) ofWarp[threadIdx.x / 32][i] = sum;
  }
  __syncthreads();
  const long long row = firstRow + threadIdx.x / COLS, col = firstCol + threadIdx.x % COLS;
  if (threadIdx.x >= ROWS * COLS || row >= M || col >= N) return;
  Acc sum = 0;
  for (int warp = 0; warp < THREADS / 32; ++warp) sum += ofWarp[warp][threadIdx.x];
  if (gridDim.y == 1) {
    C[row * N + col] = T(sum);
  } else {
    parts[((long long)blockIdx.y * M + row) * N + col] = sum;
  }
}

// If there are too few rows to give every SM a block, K is split too: see split-k.cu.
template <typename T, typename Acc, int ROWS, int COLS, int THREADS, int WIDTH, int DEPTH,
          int SPLITS, int SHARERS>
void launch(const T* A, const T* B, T* C, int M, int N, int K, Acc* parts) {
  const dim3 grid((long long)((M + ROWS - 1) / ROWS) * ((N + COLS - 1) / COLS), SPLITS);
  const int depth = (K + SPLITS * DEPTH - 1) / (SPLITS * DEPTH) * DEPTH;
  matmul<T, Acc, ROWS, COLS, THREADS, WIDTH><<<grid, THREADS>>>(A, B, C, parts, M, N, K, depth);

  const dim3 adders(256 / SHARERS, SHARERS);
  const long long elements = (long long)M * N;
  if (SPLITS > 1)
    launchEx(addParts<T, Acc>, (elements + adders.x - 1) / adders.x, adders, 0, 1, parts, C,
             elements, SPLITS);
}
