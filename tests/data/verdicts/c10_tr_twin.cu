// The table is in global memory where a warp reads it at once.
// block: 32, 8
// grid: W / 32, H / 32

__device__ int place[32] = {0, 16, 8, 24, 4, 20, 12, 28, 2, 18, 10, 26, 6, 22, 14, 30,
                            1, 17, 9, 25, 5, 21, 13, 29, 3, 19, 11, 27, 7, 23, 15, 31};

__global__ void transpose(const float* in, float* out, int width, int height) {
  __shared__ float tile[32][32];
  const int tx = threadIdx.x, left = blockIdx.x * 32, top = blockIdx.y * 32;
  float v[4];
  for (int j = 0; j < 4; ++j) {
    const int r = threadIdx.y + 8 * j;
    v[j] = top + r < height && left + tx < width ? in[(top + r) * width + left + tx] : 0.0f;
  }
  for (int j = 0; j < 4; ++j) {
    const int r = threadIdx.y + 8 * j;
    tile[r][place[(tx + 3 * r) & 31]] = v[j];
  }
  __syncthreads();
  for (int j = 0; j < 4; ++j) {
    const int c = threadIdx.y + 8 * j;
    const float moved = tile[tx][place[(c + 3 * tx) & 31]];
    if (left + c < width && top + tx < height) out[(left + c) * height + top + tx] = moved;
  }
}
