// Two stages take turns. The next one's global loads travel while the current one is multiplied,
// so their latency is hidden, and one barrier a step is enough.
#include "kernels/matmul/quads.cuh"

template <typename T>
__global__ void __launch_bounds__(256, sizeof(T) == 8 ? 1 : 2)
    matmul(const T* A, const T* B, T* C, int M, int N, int K) {
  __shared__ Stage<T> stages[2];
  const int tx = threadIdx.x, ty = threadIdx.y;
  Share<T> share;
  Sums<T> sums;

  share.fetch(A, B, M, N, K, 0);
  for (int tile = 0; tile < K; tile += DEPTH) {
    Stage<T>& stage = stages[tile / DEPTH % 2];
    share.put(stage);  // Slower threads may still be reading, but from the other stage.
    __syncthreads();
    share.fetch(A, B, M, N, K, tile + DEPTH);  // Not needed until the next step.

#pragma unroll
    for (int k = 0; k < DEPTH; ++k) {
      const Quad<Acc<T>> a[2] = {stage.As[k][ty], stage.As[k][ty + 16]};
      const Quad<Acc<T>> b[2] = {stage.Bs[k][tx], stage.Bs[k][tx + 16]};
      sums.add(a, b);
    }
  }
  sums.store(C, M, N, tx, ty);
}
