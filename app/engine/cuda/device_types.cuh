#pragma once

#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include <type_traits>

#include "app/engine/cuda/baselines.h"
#include "app/engine/cuda/cuda_support.h"

namespace roofline {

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
