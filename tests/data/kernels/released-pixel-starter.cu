// For the pixel d = in[row][col], at x = (col - cx) * sx and y = (row - cy) * sy, compute
// out[row][col] = f(p(), x, y, d) / f(q(), x, y, d). (In a copy of the step with no division,
// multiply instead.)
//
// T is float, double, Half or BFloat16, and Acc<T> is the type to compute in. These lines set the
// launch; division rounds up:
// block: 32, 8
// grid: W / 32, H / 8
#include "kernels/common.cuh"
#include "kernels/pixel/formula.cuh"

// The step's own parameters, such as TILE, follow T.
template <typename T, int... PARAMETERS>
__global__ void pixel(const T* in, T* out, int width, int height, Acc<T> cx, Acc<T> cy, Acc<T> sx,
                      Acc<T> sy) {
  const long long row = blockRow() * blockDim.y + threadIdx.y;
  const long long col = blockIdx.x * blockDim.x + threadIdx.x;
  if (row < height && col < width) out[row * width + col] = T(0);
}
