// The row count is a constant and the sums stay in registers.
// block: 128
// grid: N / 128, M / 16

// M is a multiple of 16.
template <typename T>
__global__ void matmul(const T* A, const T* B, T* C, int M, int N, int K) {
  const int rows = 16;
  const int top = blockIdx.y * rows, col = blockIdx.x * blockDim.x + threadIdx.x;
  if (col >= N) return;
  T sum[32];
  for (int r = 0; r < rows; ++r) sum[r] = 0;
  for (int k = 0; k < K; ++k) {
    const T b = B[k * N + col];
    for (int r = 0; r < rows; ++r) sum[r] += A[(top + r) * K + k] * b;
  }
  for (int r = 0; r < rows; ++r) C[(top + r) * N + col] = sum[r];
}
