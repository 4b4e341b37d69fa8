// Bands of one row make many short waves.
// block: 1024
// grid: H / BAND

#define BAND 1

__device__ float top(float x, float y, float d) {
  return 0.3f + 0.7f * x - 0.4f * y + d * (0.9f - 0.2f * x + 0.6f * y);
}

__device__ float bottom(float x, float y, float d) {
  return 1.6f - 0.1f * x + 0.45f * y + d * (0.8f + 0.3f * x - 0.35f * y);
}

__global__ void __launch_bounds__(1024, 2) pixel(const float* in, float* out, int width, int height,
                                                 float cx, float cy, float sx, float sy) {
  const int end = min(height, int(blockIdx.x + 1) * BAND);
  for (int row = blockIdx.x * BAND; row < end; ++row) {
    const float y = (row - cy) * sy;
#pragma unroll 1
    for (int col = threadIdx.x; col < width; col += 1024) {
      const float x = (col - cx) * sx, d = in[row * width + col];
      out[row * width + col] = top(x, y, d) / bottom(x, y, d);
    }
  }
}
