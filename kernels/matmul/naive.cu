// C (M x N) = A (M x K) * B (K x N), one element of C a thread. Neighbouring threads take
// neighbouring columns, so their loads merge. Each element of A is still requested N times.
#include "kernels/common.cuh"

template <typename T>
__global__ void matmul(const T* A, const T* B, T* C, int M, int N, int K) {
  const long long row = blockRow() * blockDim.y + threadIdx.y;
  const long long col = blockIdx.x * blockDim.x + threadIdx.x;
  if (row >= M || col >= N) return;

  Acc<T> sum = 0;
  for (int k = 0; k < K; ++k) sum += A[row * K + k] * B[(long long)k * N + col];
  C[row * N + col] = T(sum);
}
