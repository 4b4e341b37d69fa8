// Streams at the rate of DRAM; decoys: misaligned rows and ragged tiles and an integer division for
// the tile.

// block: 32, 8
// grid: (W / 32) * (H / 32)

__global__ void transpose(const double* __restrict__ in, double* __restrict__ out, int width,
                          int height) {
  __shared__ double tile[32][33];
  const int down = (height + 31) / 32;
  const int left = blockIdx.x / down * 32, top = blockIdx.x % down * 32, tx = threadIdx.x;
  double v[4];
  for (int j = 0; j < 4; ++j) {
    const int r = top + threadIdx.y + 8 * j;
    v[j] = r < height && left + tx < width ? in[r * width + left + tx] : 0.0;
  }
  for (int j = 0; j < 4; ++j) tile[threadIdx.y + 8 * j][tx] = v[j];
  __syncthreads();
  for (int j = 0; j < 4; ++j) {
    const int c = threadIdx.y + 8 * j;
    if (left + c < width && top + tx < height) out[(left + c) * height + top + tx] = tile[tx][c];
  }
}
