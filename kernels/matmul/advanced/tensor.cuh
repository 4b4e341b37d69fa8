// What the tensor-core steps share: choosing an instruction by type, and storing a 16 x 8 result.
#pragma once

#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include "kernels/matmul/advanced/block.cuh"

template <typename T>
inline constexpr bool isHalf = false;
template <>
inline constexpr bool isHalf<__half> = true;

// An instruction's name holds its type, so INSTRUCTION is a macro that takes that name.
#define FOR_TYPE(T, INSTRUCTION) \
  if constexpr (isHalf<T>) {     \
    INSTRUCTION("f16");          \
  } else {                       \
    INSTRUCTION("bf16");         \
  }

// Two neighbouring results, as the one register that holds them.
template <typename T>
__device__ unsigned packPair(float first, float second) {
  if constexpr (isHalf<T>) {
    const __half2 pair = __floats2half2_rn(first, second);
    return reinterpret_cast<const unsigned&>(pair);
  } else {
    const __nv_bfloat162 pair = __floats2bfloat162_rn(first, second);
    return reinterpret_cast<const unsigned&>(pair);
  }
}

// Tensor cores spread a 16 x 8 result over the warp: each lane has two neighbouring elements in row
// lane / 4, and two more eight rows below. N must be even.
template <typename T, typename Acc>
__device__ void storeFragment(T* C, int M, int N, int firstRow, int firstCol, const Acc* sums) {
  const int lane = threadIdx.x % 32, col = firstCol + lane % 4 * 2;
  for (int half = 0; half < 2; ++half) {
    const long long row = firstRow + lane / 4 + 8 * half;
    const Acc first = sums[2 * half], second = sums[2 * half + 1];
    if (row >= M || col >= N) continue;
    if constexpr (sizeof(T) == 8) {
      *reinterpret_cast<double2*>(C + row * N + col) = make_double2(first, second);
    } else {
      *reinterpret_cast<unsigned*>(C + row * N + col) = packPair<T>(first, second);
    }
  }
}
