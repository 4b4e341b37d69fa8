// A fixed number of blocks strides over the whole array, summing in shared memory, so the tree runs
// once a block. Each thread waits for one load at a time: speed now depends on how many threads
// there are. PASSES above 1 repeats the work inside the kernel, to time it without launches.
#include "kernels/common.cuh"

template <typename T, int BLOCK, int PASSES>
__global__ void reduce(const T* values, double* total, long long n) {
  __shared__ Acc<T> partial[BLOCK];
  const int tid = threadIdx.x;

#pragma unroll 1
  for (int pass = 0; pass < PASSES; ++pass) {
    partial[tid] = 0;
#pragma unroll 1  // Or the compiler would overlap the loads, which is the next step's idea.
    for (long long i = threadIndex(); i < n; i += gridDim.x * BLOCK) partial[tid] += values[i];
    __syncthreads();

    for (int stride = BLOCK / 2; stride > 0; stride /= 2) {
      if (tid < stride) partial[tid] += partial[tid + stride];
      __syncthreads();
    }
    if (tid == 0) atomicAdd(total, double(partial[0]) / PASSES);
  }
}
