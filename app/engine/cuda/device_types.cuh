#pragma once

#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include <type_traits>

#include "app/engine/cuda/baselines.h"
#include "app/engine/cuda/cuda_support.h"

namespace roofline {

// The generator's output at this place in its sequence.
__device__ inline unsigned long long splitMix64(unsigned long long seed, unsigned long long index) {
  unsigned long long bits = seed + (index + 1) * 0x9e3779b97f4a7c15ULL;
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9ULL;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebULL;
  return bits ^ (bits >> 31);
}

// Calls `function` with a value of the dtype's C++ type.
template <typename Function>
auto withDeviceType(Dtype dtype, Function function) {
  switch (dtype) {
    case Dtype::Fp32:
      return function(float{});
    case Dtype::Fp64:
      return function(double{});
    case Dtype::Fp16:
      return function(__half{});
    case Dtype::Bf16:
      return function(__nv_bfloat16{});
  }
  throw std::invalid_argument("no such data type");
}

template <typename T>
using Widened = std::conditional_t<std::is_same_v<T, double>, double, float>;

template <typename T>
__host__ __device__ double toDouble(T value) {
  return static_cast<Widened<T>>(value);
}

}  // namespace roofline
