// Every load moves four elements, from global and from shared memory alike, and each thread keeps
// 8 x 8 sums: four shared loads feed sixty-four multiply-adds.
#include "kernels/matmul/quads.cuh"

template <typename T>
__global__ void __launch_bounds__(256, sizeof(T) == 8 ? 1 : 2)
    matmul(const T* A, const T* B, T* C, int M, int N, int K) {
  __shared__ Stage<T> stage;
  const int tx = threadIdx.x, ty = threadIdx.y;
  Share<T> share;
  Sums<T> sums;

  for (int tile = 0; tile < K; tile += DEPTH) {
    share.fetch(A, B, M, N, K, tile);
    share.put(stage);
    __syncthreads();

#pragma unroll
    for (int k = 0; k < DEPTH; ++k) {
      const Quad<Acc<T>> a[2] = {stage.As[k][ty], stage.As[k][ty + 16]};
      const Quad<Acc<T>> b[2] = {stage.Bs[k][tx], stage.Bs[k][tx + 16]};
      sums.add(a, b);
    }
    __syncthreads();
  }
  sums.store(C, M, N, tx, ty);
}
