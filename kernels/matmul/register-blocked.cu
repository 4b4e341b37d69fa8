// Each thread computes 4 x 4 elements of C in registers. Eight values read from shared memory now
// feed sixteen multiply-adds, where the tiled kernel read two for each one.

constexpr int TILE = 64;   // Of C, for a block of 16 x 16 threads.
constexpr int DEPTH = 16;  // Of K, staged at a time.
constexpr int EACH = 4;    // A thread has EACH rows and EACH columns.

// T is the data type: float, double, __half or __nv_bfloat16. Acc is the type to compute in:
// double for double, and float for the others.
template <typename T, typename Acc>
__global__ void matmul(const T* A, const T* B, T* C, int M, int N, int K) {
  __shared__ Acc As[TILE][DEPTH];
  __shared__ Acc Bs[DEPTH][TILE];
  const int tx = threadIdx.x, ty = threadIdx.y;
  // A thread's rows and columns lie 16 apart, so that neighbours stay on neighbouring words.
  const int firstRow = blockIdx.y * TILE + ty;
  const int firstCol = blockIdx.x * TILE + tx;

  Acc sum[EACH][EACH] = {};
  for (int tile = 0; tile < K; tile += DEPTH) {
    for (int i = 0; i < EACH; ++i) {
      const int row = firstRow + 16 * i, col = firstCol + 16 * i;
      const T a = row < M && tile + tx < K ? A[(long long)row * K + tile + tx] : T();
      const T b = tile + ty < K && col < N ? B[(long long)(tile + ty) * N + col] : T();
      As[ty + 16 * i][tx] = a;
      Bs[ty][tx + 16 * i] = b;
    }
    __syncthreads();

#pragma unroll
    for (int k = 0; k < DEPTH; ++k) {
      Acc a[EACH], b[EACH];
      for (int i = 0; i < EACH; ++i) a[i] = As[ty + 16 * i][k];
      for (int j = 0; j < EACH; ++j) b[j] = Bs[k][tx + 16 * j];
      for (int i = 0; i < EACH; ++i) {
        for (int j = 0; j < EACH; ++j) sum[i][j] += a[i] * b[j];
      }
    }
    __syncthreads();
  }

  for (int i = 0; i < EACH; ++i) {
    for (int j = 0; j < EACH; ++j) {
      const int row = firstRow + 16 * i, col = firstCol + 16 * j;
      if (row < M && col < N) C[(long long)row * N + col] = T(sum[i][j]);
    }
  }
}

template <typename T, typename Acc>
void launch(const T* A, const T* B, T* C, int M, int N, int K) {
  const dim3 block(16, 16);
  const dim3 grid((N + TILE - 1) / TILE, (M + TILE - 1) / TILE);
  matmul<T, Acc><<<grid, block>>>(A, B, C, M, N, K);
}
