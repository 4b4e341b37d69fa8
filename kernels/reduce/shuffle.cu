// The running sum stays in a register, and warp shuffles replace the tree. With no store in the
// loop, a thread can ask for several elements before it needs the first.
#include "kernels/reduce/block_sum.cuh"

template <typename T, int BLOCK, int PASSES>
__global__ void reduce(const T* values, double* total, long long n) {
  const long long threads = gridDim.x * BLOCK;

#pragma unroll 1
  for (int pass = 0; pass < PASSES; ++pass) {
    Acc<T> sum = 0;
#pragma unroll 4
    for (long long i = threadIndex(); i < n; i += threads) sum += values[i];
    sum = blockSum<BLOCK>(sum);
    if (threadIdx.x == 0) atomicAdd(total, double(sum) / PASSES);
  }
}
