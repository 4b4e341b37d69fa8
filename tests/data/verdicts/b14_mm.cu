// The tile of B holds doubles and is kept transposed with no padding so 16 lanes share a pair of
// banks.

// block: 16, 16
// grid: N / 16, M / 16

template <typename T>
__global__ void matmul(const T* A, const T* B, T* C, int M, int N, int K) {
  __shared__ T rowsOfA[16][16], colsOfB[16][16];
  const int tx = threadIdx.x, ty = threadIdx.y;
  const int row = blockIdx.y * 16 + ty, col = blockIdx.x * 16 + tx;
  T dot = 0;
  for (int k0 = 0; k0 < K; k0 += 16) {
    rowsOfA[ty][tx] = row < M && k0 + tx < K ? A[row * K + k0 + tx] : T(0);
    colsOfB[tx][ty] = col < N && k0 + ty < K ? B[(k0 + ty) * N + col] : T(0);
    __syncthreads();
    for (int k = 0; k < 16; ++k) dot += rowsOfA[ty][k] * colsOfB[tx][k];
    __syncthreads();
  }
  if (row < M && col < N) C[row * N + col] = dot;
}
