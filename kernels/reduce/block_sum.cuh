// Summing across a block with warp shuffles, which pass registers from lane to lane.
#pragma once

#include "kernels/common.cuh"

template <typename Value>
__device__ Value warpSum(Value value) {
  for (int offset = 16; offset > 0; offset /= 2) value += __shfl_down_sync(~0u, value, offset);
  return value;
}

// Thread 0 gets the sum of every thread's value.
template <int BLOCK, typename Value>
__device__ Value blockSum(Value value) {
  __shared__ Value ofWarp[BLOCK / 32];
  value = warpSum(value);
  if (threadIdx.x % 32 == 0) ofWarp[threadIdx.x / 32] = value;
  __syncthreads();
  value = threadIdx.x < BLOCK / 32 ? ofWarp[threadIdx.x] : 0;
  __syncthreads();  // The next call may overwrite ofWarp.
  return warpSum(value);
}
