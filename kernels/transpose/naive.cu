// One element a thread. A warp reads along a row of the input, which merges, and writes down a
// column of the output, which touches a separate sector for every element.
#include "kernels/common.cuh"

template <typename T>
__global__ void transpose(const T* in, T* out, int width, int height) {
  const long long row = blockRow() * blockDim.y + threadIdx.y;
  const long long col = blockIdx.x * blockDim.x + threadIdx.x;
  if (row < height && col < width) out[col * height + row] = in[row * width + col];
}
