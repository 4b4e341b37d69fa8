// Adding up the parts of a sum that was split along K. Their order is fixed, so every run gives the
// same bits, which atomics would not.
#pragma once

#include "kernels/matmul/advanced/launch.cuh"

constexpr int ADDERS = 256;  // The threads of a block. Those with the same x share one sum.

template <typename Acc, int WIDTH>
struct alignas(WIDTH * sizeof(Acc)) Sums {
  Acc at[WIDTH];

  __device__ void add(const Sums& other) {
    for (int i = 0; i < WIDTH; ++i) at[i] += other.at[i];
  }
};

// The thread with y = 0 gets first[0] + first[stride] + ..., `count` in all. The block calls it.
template <typename Sum>
__device__ Sum sumOfParts(const Sum* first, long long stride, int count) {
  __shared__ Sum ofThread[ADDERS];
  waitForKernelBefore();
  Sum sum{};
  for (int next = threadIdx.y; next < count; next += 4 * blockDim.y) {
    Sum loaded[4] = {};  // Four loads are on their way at once.
    for (int i = 0; i < 4; ++i) {
      if (next + i * blockDim.y < count) loaded[i] = first[(next + i * blockDim.y) * stride];
    }
    for (const Sum& part : loaded) sum.add(part);
  }
  if (blockDim.y == 1) return sum;
  ofThread[threadIdx.y * blockDim.x + threadIdx.x] = sum;
  __syncthreads();
  for (int y = 1; threadIdx.y == 0 && y < blockDim.y; ++y)
    sum.add(ofThread[y * blockDim.x + threadIdx.x]);
  return sum;
}

// For parts that each have the shape of C.
template <typename T, typename Acc>
__global__ void addParts(const Acc* parts, T* C, long long elements, int splits) {
  const long long i = (long long)blockIdx.x * blockDim.x + threadIdx.x;
  const auto sum = sumOfParts(reinterpret_cast<const Sums<Acc, 1>*>(parts) + i, elements,
                              i < elements ? splits : 0);
  if (i < elements && threadIdx.y == 0) C[i] = T(sum.at[0]);
}
