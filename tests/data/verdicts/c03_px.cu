// A repair path that never runs holds a 13 x 13 window in registers so only one block fits on an
// SM; decoy: a float division.

// block: 32, 8
// grid: W / 128, H / 8

__device__ float top(float x, float y, float d) {
  return 0.3f + 0.7f * x - 0.4f * y + d * (0.9f - 0.2f * x + 0.6f * y);
}

__device__ float bottom(float x, float y, float d) {
  return 1.6f - 0.1f * x + 0.45f * y + d * (0.8f + 0.3f * x - 0.35f * y);
}

// The mean of the neighbours that lie near their own mean.
__device__ float repair(const float* in, int row, int col, int width, int height) {
  auto at = [&](int i) {
    const int r = min(max(row + i / 13 - 6, 0), height - 1);
    const int c = min(max(col + i % 13 - 6, 0), width - 1);
    return fmaxf(in[r * width + c], 0.0f);
  };
  float window[169];
  float mean = 0;
#pragma unroll
  for (int i = 0; i < 169; ++i) mean += window[i] = at(i);
  mean *= 1.0f / 169;
  float sum = 0, count = 0;
#pragma unroll
  for (int i = 0; i < 169; ++i) {
    const float v = window[i];
    if (fabsf(v - mean) < 0.25f) sum += v, count += 1;
  }
  return count > 0 ? sum / count : mean;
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
  // Dead pixels are marked with NaN.
  if (isnan(d[0] + d[1] + d[2] + d[3])) {
    const float patch = repair(in, row, first, width, height);
    for (int j = 0; j < 4; ++j) d[j] = isnan(d[j]) ? patch : d[j];
  }
#pragma unroll
  for (int j = 0; j < 4; ++j) {
    const int col = first + 32 * j;
    const float x = (col - cx) * sx;
    const float above = top(x, y, d[j]), below = bottom(x, y, d[j]);
    if (col < width) out[row * width + col] = above / below;
  }
}
