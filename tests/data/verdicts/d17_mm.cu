// Accumulates straight into C so every multiply-add writes through to L2.
// block: 32, 8
// grid: N / 32, M / 8
template <typename T>
__global__ void matmul(const T* A, const T* B, T* C, int M, int N, int K) {
  const int row = blockIdx.y * blockDim.y + threadIdx.y;
  const int col = blockIdx.x * blockDim.x + threadIdx.x;
  if (row >= M || col >= N) return;
  C[row * N + col] = 0;
  for (int k = 0; k < K; ++k) C[row * N + col] += A[row * K + k] * B[k * N + col];
}
