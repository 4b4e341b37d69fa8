// The shared row of A is sized for the largest K so only four blocks of two warps fit on an SM;
// decoy: B streams from L2.

// block: 64
// grid: N / 64, M
constexpr int MAX_K = 12000;

template <typename T>
__global__ void matmul(const T* A, const T* B, T* C, int M, int N, int K) {
  __shared__ T line[MAX_K];
  const int row = blockIdx.y, col = blockIdx.x * 64 + threadIdx.x;
  for (int k = threadIdx.x; k < K; k += 64) line[k] = A[row * K + k];
  __syncthreads();
  if (col >= N) return;
  T sum = 0;
#pragma unroll 4
  for (int k = 0; k < K; ++k) sum += line[k] * B[k * N + col];
  C[row * N + col] = sum;
}
