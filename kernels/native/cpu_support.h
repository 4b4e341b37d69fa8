#pragma once

#include <algorithm>
#include <cstdint>

#include "kernels/native/cpu_types.h"
#include "kernels/native/native.h"

// Builds a loop for AVX2 as well, chosen when the program starts, so that the baseline uses the
// host's vector units and still runs on any x86-64.
#if defined(__x86_64__) && defined(__linux__) && !defined(__clang__)
#define VECTORISED __attribute__((target_clones("arch=x86-64-v3", "default")))
#else
#define VECTORISED
#endif

namespace roofline::cpu {

template <typename T>
using Acc = std::conditional_t<std::is_same_v<T, double>, double, float>;

template <typename T>
Acc<T> widen(T value) {
  return static_cast<Acc<T>>(value);
}

// Calls `function` with a value of the dtype's C++ type.
void withType(Dtype dtype, const auto& function) {
  if (dtype == Dtype::Fp32) function(float{});
  if (dtype == Dtype::Fp64) function(double{});
  if (dtype == Dtype::Fp16) function(Half{});
  if (dtype == Dtype::Bf16) function(BFloat16{});
}

// Calls function(first, count) for each chunk of [0, total), on every core if `parallel`.
void forChunks(std::int64_t total, std::int64_t chunk, bool parallel, const auto& function) {
#pragma omp parallel for if (parallel)
  for (std::int64_t first = 0; first < total; first += chunk) {
    function(first, std::min(chunk, total - first));
  }
}

}  // namespace roofline::cpu
