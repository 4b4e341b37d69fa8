// A block stages a tile of A and a tile of B in shared memory, so each element of A is requested
// N / TILE times instead of N. PAD_A and PAD_B add a column to a tile.
#include "kernels/common.cuh"

template <typename T, int TILE, int PAD_A, int PAD_B>
__global__ void matmul(const T* A, const T* B, T* C, int M, int N, int K) {
  __shared__ T As[TILE][TILE + PAD_A];
  __shared__ T Bs[TILE][TILE + PAD_B];
  const int tx = threadIdx.x, ty = threadIdx.y;
  const int row = blockRow() * TILE + ty;
  const int col = blockIdx.x * TILE + tx;

  Acc<T> sum = 0;
  for (int tile = 0; tile < K; tile += TILE) {
    const T a = row < M && tile + tx < K ? A[(long long)row * K + tile + tx] : T();
    const T b = tile + ty < K && col < N ? B[(long long)(tile + ty) * N + col] : T();
    As[ty][tx] = a;
    Bs[ty][tx] = b;
    __syncthreads();  // The tiles are whole before anyone reads them.

    for (int k = 0; k < TILE; ++k) {
      const T fromA = As[ty][k];  // One word for a whole row of threads: a broadcast.
      const T fromB = Bs[k][tx];  // Neighbouring words: a bank each.
      sum += fromA * fromB;
    }
    __syncthreads();  // Everyone has finished before the tiles are overwritten.
  }
  if (row < M && col < N) C[(long long)row * N + col] = T(sum);
}
