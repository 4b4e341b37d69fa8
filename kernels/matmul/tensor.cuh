// What the tensor-core steps share: choosing an instruction by type, and storing a 16 x 8 result.
#pragma once

#include "kernels/common.cuh"

template <typename T>
inline constexpr bool isHalf = false;
template <>
inline constexpr bool isHalf<Half> = true;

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
  unsigned pair;
#define CONVERT(type) \
  asm("cvt.rn." type "x2.f32 %0, %2, %1;" : "=r"(pair) : "f"(first), "f"(second))
  FOR_TYPE(T, CONVERT)
  return pair;
}

// Tensor cores spread a 16 x 8 result over the warp: each lane has two neighbouring elements in row
// lane / 4, and two more eight rows below. N must be even.
template <typename T>
__device__ void storeFragment(T* C, int M, int N, int firstRow, int firstCol, const Acc<T>* sums) {
  const int lane = threadIdx.x % 32, col = firstCol + lane % 4 * 2;
  for (int half = 0; half < 2; ++half) {
    const long long row = firstRow + lane / 4 + 8 * half;
    const Pack<T, 2> pair = {T(sums[2 * half]), T(sums[2 * half + 1])};
    if (row < M && col < N) *reinterpret_cast<Pack<T, 2>*>(C + row * N + col) = pair;
  }
}
