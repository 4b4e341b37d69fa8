// Uses x and y as they are and one division.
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
    const float x = (col - cx) * sx, y = (row - cy) * sy;
    out[32 * j] = T(side(p, x, y, d) / side(q, x, y, d));
  }
}
