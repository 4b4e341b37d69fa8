// x runs along the columns.
// block: 16, 16
// grid: N / 16, M / 16

template <typename T>
__global__ void matmul(const T* A, const T* B, T* C, int M, int N, int K) {
  const int col = blockIdx.x * 16 + threadIdx.x;
  const int row = blockIdx.y * 16 + threadIdx.y;
  if (row < M && col < N) {
    T dot = 0;
    for (int k = 0; k < K; ++k) dot += A[row * K + k] * B[k * N + col];
    C[row * N + col] = dot;
  }
}
