// The same sum on the CPU, vectorised. With OpenMP, the cores share the chunks.
#include "app/engine/cuda/cpu_support.h"

namespace roofline::vector_add {
namespace {

template <typename T>
VECTORISED void add(const T* a, const T* b, T* c, std::int64_t count) {
#pragma omp simd
  for (std::int64_t i = 0; i < count; ++i) c[i] = T(cpu::widen(a[i]) + cpu::widen(b[i]));
}

}  // namespace

void runOnCpu(const Operands& operands, bool parallel) {
  cpu::withType(operands.dtype, [&]<typename T>(T) {
    cpu::forChunks(operands.size[0], 1 << 14, parallel,
                   [&](std::int64_t first, std::int64_t count) {
                     add(operands.input<T>(0) + first, operands.input<T>(1) + first,
                         operands.out<T>() + first, count);
                   });
  });
}

}  // namespace roofline::vector_add
