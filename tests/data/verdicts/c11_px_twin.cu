// The same functions in float.
// block: 32, 8
// grid: W / 128, H / 8

__device__ float top(float x, float y, float d) {
  return 0.3f + 0.7f * x - 0.4f * y + d * (0.9f - 0.2f * x + 0.6f * y);
}

__device__ float bottom(float x, float y, float d) {
  return 1.6f - 0.1f * x + 0.45f * y + d * (0.8f + 0.3f * x - 0.35f * y);
}

__device__ float inverse(float b) {
  return expf(-2.0f * logf(sqrtf(b)));
}

__global__ void pixel(const float* in, float* out, int width, int height, float cx, float cy,
                      float sx, float sy) {
  const int row = blockIdx.y * 8 + threadIdx.y;
  const int first = blockIdx.x * 128 + threadIdx.x;
  if (row >= height) return;
  const float y = (row - cy) * sy;
  float d[4];
  for (int j = 0; j < 4; ++j) {
    const int col = first + 32 * j;
    d[j] = col < width ? in[row * width + col] : 0.0f;
  }
#pragma unroll
  for (int j = 0; j < 4; ++j) {
    const int col = first + 32 * j;
    const float x = (col - cx) * sx;
    const float above = top(x, y, d[j]), below = bottom(x, y, d[j]);
    if (col < width) out[row * width + col] = above * inverse(below);
  }
}
