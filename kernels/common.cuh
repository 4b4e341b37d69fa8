// Optional helpers for your own kernels. In a file that includes this, the 16-bit data types are
// Half and BFloat16, in place of CUDA's __half and __nv_bfloat16.
#pragma once

// The 16-bit types only store values; arithmetic on them happens in float. So a * b
// is not rounded to 16 bits, as it is with CUDA's types.
struct Half {
  unsigned short bits;

  Half() = default;
  __device__ explicit Half(float value) { asm("cvt.rn.f16.f32 %0, %1;" : "=h"(bits) : "f"(value)); }
  __device__ operator float() const {
    float value;
    asm("cvt.f32.f16 %0, %1;" : "=f"(value) : "h"(bits));
    return value;
  }
};

struct BFloat16 {
  unsigned short bits;

  BFloat16() = default;
  __device__ explicit BFloat16(float value) {
#if __CUDA_ARCH__ >= 800
    asm("cvt.rn.bf16.f32 %0, %1;" : "=h"(bits) : "f"(value));
#else
    const unsigned wide = __float_as_uint(value);
    bits = value != value ? 0x7fff : (wide + 0x7fff + (wide >> 16 & 1)) >> 16;
#endif
  }
  __device__ operator float() const {
    return __uint_as_float(unsigned(bits) << 16);
  }
};

// Acc<T> is the type that sums of T are kept in.
template <typename T>
struct Accumulator {
  using Type = float;
};
template <>
struct Accumulator<double> {
  using Type = double;
};
template <typename T>
using Acc = typename Accumulator<T>::Type;

// COUNT elements, aligned so that they move in one wide instruction: Pack<float> is a float4.
template <typename T, int COUNT = 16 / sizeof(T)>
struct alignas(COUNT * sizeof(T) < 16 ? COUNT * sizeof(T) : 16) Pack {
  static constexpr int size = COUNT;
  T at[COUNT];
};

// The thread's place in a 1-D grid. Counts pass 2^31, so it is 64 bits wide.
__device__ inline long long threadIndex() {
  return (long long)blockIdx.x * blockDim.x + threadIdx.x;
}

// blockIdx.y, for grids of any height: y ends at 65,535, so taller ones continue in z.
__device__ inline int blockRow() {
  return blockIdx.y + blockIdx.z * gridDim.y;
}

// The block's dynamic shared memory, as an array of T.
template <typename T>
__device__ T* dynamicShared() {
  extern __shared__ __align__(1024) unsigned char dynamicBytes[];
  return reinterpret_cast<T*>(dynamicBytes);
}

// Inline PTX names shared memory by a 32-bit offset.
__device__ inline unsigned sharedAddress(const void* pointer) {
  return unsigned(__cvta_generic_to_shared(pointer));
}
