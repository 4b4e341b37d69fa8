// Each thread owns a struct of 12 pixels and moves it field by field; decoy: a float division.
// block: 32, 8
// grid: W / 384, H / 8

__device__ float top(float x, float y, float d) {
  return 0.3f + 0.7f * x - 0.4f * y + d * (0.9f - 0.2f * x + 0.6f * y);
}

__device__ float bottom(float x, float y, float d) {
  return 1.6f - 0.1f * x + 0.45f * y + d * (0.8f + 0.3f * x - 0.35f * y);
}

// The width must be a multiple of 12.
struct Run {
  float value[12];
};

__global__ void pixel(const float* in, float* out, int width, int height, float cx, float cy,
                      float sx, float sy) {
  const int row = blockIdx.y * 8 + threadIdx.y;
  if (row >= height) return;
  const float y = (row - cy) * sy;
  const int run = blockIdx.x * 32 + threadIdx.x;
  if (run * 12 >= width) return;
  const Run* from = reinterpret_cast<const Run*>(in + row * width);
  Run* to = reinterpret_cast<Run*>(out + row * width);
  const Run mine = from[run];
#pragma unroll
  for (int j = 0; j < 12; ++j) {
    const float x = (run * 12 + j - cx) * sx, d = mine.value[j];
    to[run].value[j] = top(x, y, d) / bottom(x, y, d);
  }
}
