// The double-buffered kernel, with a warp shaped as 8 x 4 threads instead of 2 x 16. It now reads
// 12 different quads where it read 18, and its lanes pair up, which halves a load's wavefronts.
#include "kernels/matmul/quads.cuh"

template <typename T>
__global__ void __launch_bounds__(256, sizeof(T) == 8 ? 1 : 2)
    matmul(const T* A, const T* B, T* C, int M, int N, int K) {
  __shared__ Stage<T> stages[2];
  const int thread = threadIdx.y * 16 + threadIdx.x, warp = thread / 32, lane = thread % 32;
  const int ty = warp / 4 * 8 + lane / 2 % 8;
  const int tx = warp % 4 * 4 + lane / 16 * 2 + lane % 2;
  Share<T> share;
  Sums<T> sums;

  share.fetch(A, B, M, N, K, 0);
  for (int tile = 0; tile < K; tile += DEPTH) {
    Stage<T>& stage = stages[tile / DEPTH % 2];
    share.put(stage);
    __syncthreads();
    share.fetch(A, B, M, N, K, tile + DEPTH);

#pragma unroll
    for (int k = 0; k < DEPTH; ++k) {
      const Quad<Acc<T>> a[2] = {stage.As[k][ty], stage.As[k][ty + 16]};
      const Quad<Acc<T>> b[2] = {stage.Bs[k][tx], stage.Bs[k][tx + 16]};
      sums.add(a, b);
    }
  }
  sums.store(C, M, N, tx, ty);
}
