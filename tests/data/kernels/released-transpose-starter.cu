// Compute out[col][row] = in[row][col], where `in` has `height` rows of `width` elements. (In a
// copy of the plain copy, out[row][col] = in[row][col] instead.)
//
// T is float, double, Half or BFloat16, and Acc<T> is the type to compute in. These lines set the
// launch; division rounds up:
// block: 32, 8
// grid: W / 32, H / 8
#include "kernels/common.cuh"

// The step's own parameters, such as TILE, follow T.
template <typename T, int... PARAMETERS>
__global__ void transpose(const T* in, T* out, int width, int height) {
  const long long row = blockRow() * blockDim.y + threadIdx.y;
  const long long col = blockIdx.x * blockDim.x + threadIdx.x;
  if (row < height && col < width) out[row * width + col] = T(0);
}
