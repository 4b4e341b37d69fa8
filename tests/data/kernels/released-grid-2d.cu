// A 2-D grid hands each thread its row and column, so the integer division is gone. x must run
// along the columns, or a warp's loads stop merging.
#include "kernels/common.cuh"
#include "kernels/pixel/formula.cuh"

template <typename T, typename Real = Acc<T>>
__global__ void pixel(const T* in, T* out, int width, int height, Real cx, Real cy, Real sx,
                      Real sy) {
  const int row = blockRow() * blockDim.y + threadIdx.y;
  const int col = blockIdx.x * blockDim.x + threadIdx.x;
  if (row >= height || col >= width) return;
  const long long i = (long long)row * width + col;
  const Real x = (col - cx) * sx, y = (row - cy) * sy;
  const Real d = in[i];
  out[i] = T(f(p(), x, y, d) / f(q(), x, y, d));
}
