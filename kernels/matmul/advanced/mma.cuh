// The tensor cores' instructions for one warp: mma.sync, and ldmatrix, which loads its operands.
#pragma once

#include "kernels/matmul/advanced/tensor.cuh"

// sums (16 x 8) += a (16 x 4) * b (4 x 8). Hopper reaches its full rate only with this shape.
__device__ inline void mmaSync(double (&sums)[4], const double (&a)[2], double b) {
#if __CUDA_ARCH__ >= 900
  asm("mma.sync.aligned.m16n8k4.row.col.f64.f64.f64.f64 {%0,%1,%2,%3}, {%4,%5}, {%6}, "
      "{%0,%1,%2,%3};"
      : "+d"(sums[0]), "+d"(sums[1]), "+d"(sums[2]), "+d"(sums[3])
      : "d"(a[0]), "d"(a[1]), "d"(b));
#else
  for (int half = 0; half < 2; ++half) {
    asm("mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64 {%0,%1}, {%2}, {%3}, {%0,%1};"
        : "+d"(sums[2 * half]), "+d"(sums[2 * half + 1])
        : "d"(a[half]), "d"(b));
  }
#endif
}

// Loads a 16 x 16 fragment as four 8 x 8 matrices. Each lane names one row of one of them: lanes 0
// to 15 the rows of the left half, and lanes 16 to 31 those of the right half.
template <bool TRANSPOSED, typename Tile>
__device__ void ldmatrix(unsigned (&to)[4], Tile& tile, int row, int col, int lane) {
  const unsigned from = sharedOffset(tile.place(row + lane % 16, col + lane / 16 * 8));
  if constexpr (TRANSPOSED) {
    asm volatile("ldmatrix.sync.aligned.m8n8.x4.trans.shared.b16 {%0,%1,%2,%3}, [%4];"
                 : "=r"(to[0]), "=r"(to[1]), "=r"(to[2]), "=r"(to[3])
                 : "r"(from));
  } else {
    asm volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0,%1,%2,%3}, [%4];"
                 : "=r"(to[0]), "=r"(to[1]), "=r"(to[2]), "=r"(to[3])
                 : "r"(from));
  }
}

// sums (16 x 8) += a (16 x 16) * b (16 x 8)
template <typename T>
__device__ void mmaSync(float (&sums)[4], const unsigned (&a)[4], const unsigned* b) {
#define MMA(type)                                                           \
  asm volatile("mma.sync.aligned.m16n8k16.row.col.f32." type "." type       \
               ".f32 "                                                      \
               "{%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, {%0,%1,%2,%3};"      \
               : "+f"(sums[0]), "+f"(sums[1]), "+f"(sums[2]), "+f"(sums[3]) \
               : "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), "r"(b[0]), "r"(b[1]))
  FOR_TYPE(T, MMA)
}
