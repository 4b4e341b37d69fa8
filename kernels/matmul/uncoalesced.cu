// C (M x N) = A (M x K) * B (K x N), one element of C a thread, mapped the wrong way round:
// neighbouring threads take neighbouring rows, so a warp's loads from A lie a whole row apart.
#include "kernels/common.cuh"

template <typename T>
__global__ void matmul(const T* A, const T* B, T* C, int M, int N, int K) {
  const long long row = blockIdx.x * blockDim.x + threadIdx.x;
  const long long col = blockRow() * blockDim.y + threadIdx.y;
  if (row >= M || col >= N) return;

  Acc<T> sum = 0;
  for (int k = 0; k < K; ++k) sum += A[row * K + k] * B[(long long)k * N + col];
  C[row * N + col] = T(sum);
}
