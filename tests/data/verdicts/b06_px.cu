// Divides for both coordinates and then divides each of the six terms on its own; decoy: narrow
// 16-bit accesses.

// block: 32, 8
// grid: W / 128, H / 8

__device__ float side(const float* c, float x, float y, float d) {
  return c[0] + c[2] * x + c[4] * y + d * (c[1] + c[3] * x + c[5] * y);
}

template <typename T>
__global__ void pixel(const T* __restrict__ in, T* __restrict__ out, int width, int height,
                      float cx, float cy, float sx, float sy, const float* __restrict__ p,
                      const float* __restrict__ q) {
  const int row = blockIdx.y * 8 + threadIdx.y, left = blockIdx.x * 128 + threadIdx.x;
  if (row >= height || left + 96 >= width) return;  // The width is a multiple of 128.
  in += (size_t)row * width + left;
  out += (size_t)row * width + left;
  const float seen[4] = {float(in[0]), float(in[32]), float(in[64]), float(in[96])};
#pragma unroll
  for (int j = 0; j < 4; ++j) {
    const int col = left + 32 * j;
    const float d = seen[j];
    const float x = float(2 * col + 1 - width) / width, y = float(2 * row + 1 - height) / height;
    const float below = side(q, x, y, d);
    out[32 * j] = T(p[0] / below + p[1] * d / below + p[2] * x / below + p[3] * d * x / below +
                    p[4] * y / below + p[5] * d * y / below);
  }
}
