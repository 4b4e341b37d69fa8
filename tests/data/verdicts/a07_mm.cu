// In 16 x 16 blocks x runs down the rows so a load of A touches 16 lines.
// block: 16, 16
// grid: M / 16, N / 16

template <typename T>
__global__ void matmul(const T* A, const T* B, T* C, int M, int N, int K) {
  const int row = blockIdx.x * 16 + threadIdx.x;
  const int col = blockIdx.y * 16 + threadIdx.y;
  if (row < M && col < N) {
    T dot = 0;
    for (int k = 0; k < K; ++k) dot += A[row * K + k] * B[k * N + col];
    C[row * N + col] = dot;
  }
}
