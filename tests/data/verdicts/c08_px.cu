// Iterates until converged: most lanes need a few turns while one or two in each warp need
// hundreds.

// block: 32, 8
// grid: W / 128, H / 8

__device__ float top(float x, float y, float d) {
  return 0.3f + 0.7f * x - 0.4f * y + d * (0.9f - 0.2f * x + 0.6f * y);
}

__device__ float bottom(float x, float y, float d) {
  return 1.6f - 0.1f * x + 0.45f * y + d * (0.8f + 0.3f * x - 0.35f * y);
}

// For b from 1 to 4, by the fixed point of r = 1 + (1 - m) r.
__device__ float reciprocal(float b) {
  const float scale = b < 2.0f ? 1.0f : 0.5f;
  const float m = b * scale, t = 1.0f - m;
  float r = 1.0f, change;
  int turns = 0;
  do {
    const float next = 1.0f + t * r;
    change = fabsf(next - r);
    r = next;
  } while (change > 1e-6f && ++turns < 400);
  if (change > 1e-6f) r = 0.5f + 0.25f * (2.0f - m);  // m is close to 2.
  r *= 2.0f - m * r;
  r *= 2.0f - m * r;
  return r * scale;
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
    if (col < width) out[row * width + col] = above * reciprocal(below);
  }
}
