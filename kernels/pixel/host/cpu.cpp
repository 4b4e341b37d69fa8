// The same formula on the CPU, a row at a time and vectorised. With OpenMP, the cores share the
// rows.
#include "app/engine/cuda/cpu_support.h"
#include "kernels/pixel/formula.cuh"

namespace roofline::pixel {
namespace {

template <typename T, typename Real = cpu::Acc<T>>
VECTORISED void computeRow(const T* in, T* out, int row, int width, int height) {
  const auto cx = static_cast<Real>((width - 1) / 2.0);
  const auto sx = static_cast<Real>(2.0 / width);
  const auto y = static_cast<Real>((row - (height - 1) / 2.0) * (2.0 / height));
#pragma omp simd
  for (int col = 0; col < width; ++col) {
    const Real x = (static_cast<Real>(col) - cx) * sx;
    const Real d = cpu::widen(in[col]);
    out[col] = T(f(p(), x, y, d) / f(q(), x, y, d));
  }
}

}  // namespace

void runOnCpu(const Operands& operands, bool parallel) {
  const auto width = static_cast<int>(operands.size[0]);
  const auto height = static_cast<int>(operands.size[1]);
  cpu::withType(operands.dtype, [&]<typename T>(T) {
    cpu::forChunks(height, 1, parallel, [&](std::int64_t row, std::int64_t /*count*/) {
      computeRow(operands.input<T>(0) + row * width, operands.out<T>() + row * width,
                 static_cast<int>(row), width, height);
    });
  });
}

}  // namespace roofline::pixel
