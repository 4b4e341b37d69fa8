// The same sum on the CPU. Each chunk keeps many running sums, which fill the vector units, and the
// chunks meet in a double. With OpenMP, the cores share the chunks.
#include <array>
#include <numeric>

#include "app/engine/cuda/cpu_support.h"

namespace roofline::reduce {
namespace {

constexpr std::int64_t chunk = 1 << 14;

template <typename T>
VECTORISED double sumOf(const T* values, std::int64_t count) {
  constexpr int lanes = 32;
  std::array<cpu::Acc<T>, lanes> sums{};
  std::int64_t i = 0;
  for (; i + lanes <= count; i += lanes) {
#pragma omp simd
    for (int lane = 0; lane < lanes; ++lane) sums[lane] += cpu::widen(values[i + lane]);
  }
  for (; i < count; ++i) sums[0] += cpu::widen(values[i]);
  return std::accumulate(sums.begin(), sums.end(), 0.0);
}

}  // namespace

void runOnCpu(const Operands& operands, bool parallel) {
  const std::int64_t n = operands.size[0];
  std::vector<double> sums((n + chunk - 1) / chunk);
  cpu::withType(operands.dtype, [&]<typename T>(T) {
    cpu::forChunks(n, chunk, parallel, [&](std::int64_t first, std::int64_t count) {
      sums[first / chunk] = sumOf(operands.input<T>(0) + first, count);
    });
  });
  *operands.out<double>() = std::accumulate(sums.begin(), sums.end(), 0.0);
}

}  // namespace roofline::reduce
