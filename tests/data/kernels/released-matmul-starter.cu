// Compute C = A * B, where A is M x K, B is K x N and C is M x N, all stored row by row.
//
// T is float, double, Half or BFloat16, and Acc<T> is the type to compute in. These lines set the
// launch; division rounds up:
// block: 16, 16
// grid: N / 16, M / 16
#include "kernels/common.cuh"

// The step's own parameters, such as TILE, follow T.
template <typename T, int... PARAMETERS>
__global__ void matmul(const T* A, const T* B, T* C, int M, int N, int K) {
  const long long row = blockRow() * blockDim.y + threadIdx.y;
  const long long col = blockIdx.x * blockDim.x + threadIdx.x;
  if (row < M && col < N) C[row * N + col] = T(0);
}
