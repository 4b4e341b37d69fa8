#pragma once

#include <algorithm>
#include <cstdint>

#include "app/engine/cuda/baselines.h"
#include "app/engine/cuda/cpu_types.h"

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
  switch (dtype) {
    case Dtype::Fp32:
      return function(float{});
    case Dtype::Fp64:
      return function(double{});
    case Dtype::Fp16:
      return function(Half{});
    case Dtype::Bf16:
      return function(BFloat16{});
  }
}

// Calls function(first, count) for each chunk of [0, total), on every core if `parallel`.
void forChunks(std::int64_t total, std::int64_t chunk, bool parallel, const auto& function) {
#pragma omp parallel for if (parallel)
  for (std::int64_t first = 0; first < total; first += chunk) {
    function(first, std::min(chunk, total - first));
  }
}

}  // namespace roofline::cpu
