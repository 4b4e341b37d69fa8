// The same tree, folded in halves: the working threads stay side by side, so whole warps finish
// early instead of every warp working at half strength.
#include "kernels/common.cuh"

template <typename T, int BLOCK>
__global__ void reduce(const T* values, double* total, long long n) {
  __shared__ Acc<T> partial[BLOCK];
  const int tid = threadIdx.x;
  const long long i = threadIndex();
  partial[tid] = i < n ? values[i] : T();
  __syncthreads();

  for (int stride = blockDim.x / 2; stride > 0; stride /= 2) {
    if (tid < stride) partial[tid] += partial[tid + stride];
    __syncthreads();
  }
  if (tid == 0) atomicAdd(total, double(partial[0]));
}
