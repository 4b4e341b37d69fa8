// WMMA's 16 x 16 fragments and its three operations. These are the instructions behind
// nvcuda::wmma, spelt out so that no CUDA header is needed at run time.
#pragma once

#include "kernels/matmul/tensor.cuh"

struct Operand {
  unsigned at[8];  // bf16 uses the first four.
};
struct Sums {
  float at[8];
};

#define FOUR(kind, array, i) \
  kind(array[i]), kind(array[i + 1]), kind(array[i + 2]), kind(array[i + 3])
#define EIGHT(kind, array) FOUR(kind, array, 0), FOUR(kind, array, 4)
#define DEFINE_LOAD(name, matrix)                                                                \
  template <typename T>                                                                          \
  __device__ Operand name(const T* tile, int pitch) {                                            \
    Operand x;                                                                                   \
    if constexpr (isHalf<T>) {                                                                   \
      asm volatile("wmma.load." matrix                                                           \
                   ".sync.aligned.row.m16n16k16.shared.f16 {%0,%1,%2,%3,%4,%5,%6,%7}, [%8], %9;" \
                   : EIGHT("=r", x.at)                                                           \
                   : "r"(sharedAddress(tile)), "r"(pitch)                                        \
                   : "memory");                                                                  \
    } else {                                                                                     \
      asm volatile("wmma.load." matrix                                                           \
                   ".sync.aligned.row.m16n16k16.shared.bf16 {%0,%1,%2,%3}, [%4], %5;"            \
                   : FOUR("=r", x.at, 0)                                                         \
                   : "r"(sharedAddress(tile)), "r"(pitch)                                        \
                   : "memory");                                                                  \
    }                                                                                            \
    return x;                                                                                    \
  }
DEFINE_LOAD(loadA, "a")
DEFINE_LOAD(loadB, "b")

template <typename T>
__device__ void multiplyAdd(Sums& sums, const Operand& a, const Operand& b) {
  if constexpr (isHalf<T>) {
    asm("wmma.mma.sync.aligned.row.row.m16n16k16.f32.f32 {%0,%1,%2,%3,%4,%5,%6,%7}, "
        "{%8,%9,%10,%11,%12,%13,%14,%15}, {%16,%17,%18,%19,%20,%21,%22,%23}, "
        "{%0,%1,%2,%3,%4,%5,%6,%7};"
        : EIGHT("+f", sums.at)
        : EIGHT("r", a.at), EIGHT("r", b.at));
  } else {
    asm("wmma.mma.sync.aligned.row.row.m16n16k16.f32.bf16.bf16.f32 {%0,%1,%2,%3,%4,%5,%6,%7}, "
        "{%8,%9,%10,%11}, {%12,%13,%14,%15}, {%0,%1,%2,%3,%4,%5,%6,%7};"
        : EIGHT("+f", sums.at)
        : FOUR("r", a.at, 0), FOUR("r", b.at, 0));
  }
}

__device__ inline void storeSums(float* tile, int pitch, const Sums& sums) {
  asm volatile(
      "wmma.store.d.sync.aligned.row.m16n16k16.shared.f32 [%8], {%0,%1,%2,%3,%4,%5,%6,%7}, %9;" ::
          EIGHT("f", sums.at),
      "r"(sharedAddress(tile)), "r"(pitch)
      : "memory");
}
