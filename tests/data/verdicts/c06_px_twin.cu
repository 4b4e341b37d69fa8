// The lanes take neighbouring pixels.
// block: 32, 8
// grid: W / 384, H / 8

__device__ float top(float x, float y, float d) {
  return 0.3f + 0.7f * x - 0.4f * y + d * (0.9f - 0.2f * x + 0.6f * y);
}

__device__ float bottom(float x, float y, float d) {
  return 1.6f - 0.1f * x + 0.45f * y + d * (0.8f + 0.3f * x - 0.35f * y);
}

__global__ void pixel(const float* in, float* out, int width, int height, float cx, float cy,
                      float sx, float sy) {
  const int row = blockIdx.y * 8 + threadIdx.y;
  if (row >= height) return;
  const float y = (row - cy) * sy;
  const int first = blockIdx.x * 384 + threadIdx.x;
  float mine[12];
#pragma unroll
  for (int j = 0; j < 12; ++j)
    mine[j] = first + 32 * j < width ? in[row * width + first + 32 * j] : 0.0f;
#pragma unroll
  for (int j = 0; j < 12; ++j) {
    const int col = first + 32 * j;
    const float x = (col - cx) * sx, d = mine[j];
    if (col < width) out[row * width + col] = top(x, y, d) / bottom(x, y, d);
  }
}
