// Each thread caches its whole row of A in a private array that lives in local memory.
// block: 32, 8
// grid: N / 128, M / 8
constexpr int MAX_K = 512;

template <typename T>
__global__ void matmul(const T* A, const T* B, T* C, int M, int N, int K) {
  const int row = blockIdx.y * 8 + threadIdx.y;
  if (row >= M) return;
  T mine[MAX_K];
  for (int k = 0; k < K; ++k) mine[k] = A[row * K + k];
  const int end = min(N, int(blockIdx.x + 1) * 128);
  for (int col = blockIdx.x * 128 + threadIdx.x; col < end; col += 32) {
    T sum = 0;
    for (int k = 0; k < K; ++k) sum += mine[k] * B[k * N + col];
    C[row * N + col] = sum;
  }
}
