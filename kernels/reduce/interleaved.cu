// A block sums its elements as a tree in shared memory, and adds to the total once. The total is a
// double, because a million blocks would round a float away. Partners here lie `stride` apart, so
// ever fewer threads of every warp work, and `%` is slow.
#include "kernels/common.cuh"

template <typename T, int BLOCK>
__global__ void reduce(const T* values, double* total, long long n) {
  __shared__ Acc<T> partial[BLOCK];
  const int tid = threadIdx.x;
  const long long i = threadIndex();
  partial[tid] = i < n ? values[i] : T();
  __syncthreads();

  for (int stride = 1; stride < blockDim.x; stride *= 2) {
    if (tid % (2 * stride) == 0) partial[tid] += partial[tid + stride];
    __syncthreads();
  }
  if (tid == 0) atomicAdd(total, double(partial[0]));
}
