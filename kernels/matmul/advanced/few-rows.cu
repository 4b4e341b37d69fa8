// With few rows in A, each element of B is used only a few times, and the time is that of reading
// B. Tiles in shared memory would save nothing. So B goes straight to registers, with as many loads
// on their way as possible, and the threads of a block share K as well as the columns. With more
// than ROWS rows it still works, but reads B again for each ROWS of them.
#include "kernels/matmul/advanced/block.cuh"
#include "kernels/matmul/advanced/parts.cuh"

constexpr int IN_FLIGHT = 8;

// A block computes ROWS x COLS of C, for `depth` values of K. A thread has 16 bytes of a row of B,
// in loads of WIDTH elements: all at once, or one by one if the rows are no multiple of 16 bytes.
template <typename T, typename Acc, int ROWS, int COLS, int THREADS, int WIDTH>
__global__ void __launch_bounds__(THREADS, 512 / THREADS)
    matmul(const T* A, const T* B, T* C, Acc* parts, int M, int N, int K, int depth) {
  constexpr int COUNT = 16 / sizeof(T), LANES = COLS / COUNT, SLICES = THREADS / LANES;
  using Load = Sums<T, WIDTH>;
  startKernelAfter();
  const int down = (M + ROWS - 1) / ROWS, lane = threadIdx.x % LANES, slice = threadIdx.x / LANES;
  const int firstRow = blockIdx.x % down * ROWS, firstCol = blockIdx.x / down * COLS;
  const int endK = min((blockIdx.y + 1) * depth, K);
  const auto columnOf = [&](int i) { return (i / WIDTH * LANES + lane) * WIDTH + i % WIDTH; };

  Acc sums[ROWS][COUNT] = {};
  for (int first = blockIdx.y * depth + slice; first < endK; first += SLICES * IN_FLIGHT) {
    // All the loads start before the first value is used.
    Load b[IN_FLIGHT][COUNT / WIDTH] = {};
    T a[IN_FLIGHT][ROWS] = {};
#pragma unroll
    for (int j = 0; j < IN_FLIGHT; ++j) {
      const long long k = first + j * SLICES;
      for (int i = 0; i < COUNT; i += WIDTH) {
        if (k < endK && firstCol + columnOf(i) < N)
          b[j][i / WIDTH] = *reinterpret_cast<const Load*>(B + k * N + firstCol + columnOf(i));
      }
      for (int r = 0; r < ROWS; ++r) {
        if (k < endK) a[j][r] = A[(long long)min(firstRow + r, M - 1) * K + k];
      }
    }
#pragma unroll
    for (int j = 0; j < IN_FLIGHT; ++j) {
      for (int r = 0; r < ROWS; ++r) {
        for (int i = 0; i < COUNT; ++i)
          sums[r][i] += Acc(a[j][r]) * Acc(b[j][i / WIDTH].at[i % WIDTH]);
      }
    }
  }

  // The slices of a warp add their sums with shuffles, and the warps meet in shared memory.
  auto ofWarp = sharedMemory<Acc[ROWS * COLS]>();
#pragma unroll
  for (int r = 0; r < ROWS; ++r) {
    for (int i = 0; i < COUNT; ++i) {
      for (int offset = LANES; offset < 32; offset *= 2)
        sums[r][i] += __shfl_xor_sync(0xffffffff, sums[r][i], offset);
      if (threadIdx.x % 32 < LANES) ofWarp[threadIdx.x / 32][r * COLS + columnOf(i)] = sums[r][i];
    }
  }
  __syncthreads();
  for (int i = threadIdx.x; i < ROWS * COLS; i += THREADS) {
    Acc sum = 0;
    for (int warp = 0; warp < THREADS / 32; ++warp) sum += ofWarp[warp][i];
    const long long row = firstRow + i / COLS, col = firstCol + i % COLS;
    if (row >= M || col >= N) continue;
    if (gridDim.y == 1) {
      C[row * N + col] = T(sum);
    } else {
      parts[((long long)blockIdx.y * M + row) * N + col] = sum;
    }
  }
}

// If there are too few columns to give every SM a block, K is split too: see split-k.cu.
template <typename T, typename Acc, int ROWS, int COLS, int THREADS, int WIDTH, int DEPTH,
          int SPLITS, int SHARERS>
void launch(const T* A, const T* B, T* C, int M, int N, int K, Acc* parts) {
  const dim3 grid((long long)((M + ROWS - 1) / ROWS) * ((N + COLS - 1) / COLS), SPLITS);
  const int depth = (K + SPLITS * DEPTH - 1) / (SPLITS * DEPTH) * DEPTH;
  const int sharedBytes = THREADS / 32 * ROWS * COLS * sizeof(Acc);
  matmul<T, Acc, ROWS, COLS, THREADS, WIDTH>
      <<<grid, THREADS, sharedBytes>>>(A, B, C, parts, M, N, K, depth);

  const dim3 adders(256 / SHARERS, SHARERS);
  const long long elements = (long long)M * N;
  if (SPLITS > 1)
    launchEx(addParts<T, Acc>, (elements + adders.x - 1) / adders.x, adders, 0, 1, parts, C,
             elements, SPLITS);
}
