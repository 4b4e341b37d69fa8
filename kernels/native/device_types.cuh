#pragma once

#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include <type_traits>

#include "kernels/native/cuda_support.h"
#include "kernels/native/native.h"

namespace roofline {

// Calls `function` with a value of the dtype's C++ type. These are NVIDIA's own 16-bit types, so
// the check does not share its conversions with the kernels that it checks.
template <typename Function>
auto withDeviceType(Dtype dtype, Function function) {
  if (dtype == Dtype::Fp64) return function(double{});
  if (dtype == Dtype::Fp16) return function(__half{});
  if (dtype == Dtype::Bf16) return function(__nv_bfloat16{});
  return function(float{});
}

template <typename T>
using Widened = std::conditional_t<std::is_same_v<T, double>, double, float>;

template <typename T>
__host__ __device__ double toDouble(T value) {
  return static_cast<Widened<T>>(value);
}

}  // namespace roofline
