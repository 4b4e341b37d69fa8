// Stages a padded tile but never swaps the thread roles so the stores still go down columns;
// decoys: a barrier and an integer division.

// block: 32, 8
// grid: (W / 32) * (H / 32)
template <typename T>
__global__ void transpose(const T* in, T* out, int width, int height) {
  __shared__ T tile[32][33];
  const int across = (width + 31) / 32;
  const int left = blockIdx.x % across * 32, top = blockIdx.x / across * 32;
  const int tx = threadIdx.x;
  for (int j = 0; j < 4; ++j) {
    const int r = threadIdx.y + 8 * j;
    if (top + r < height && left + tx < width) tile[r][tx] = in[(top + r) * width + left + tx];
  }
  __syncthreads();
  for (int j = 0; j < 4; ++j) {
    const int r = threadIdx.y + 8 * j, c = tx;
    if (top + r < height && left + c < width) out[(left + c) * height + top + r] = tile[r][c];
  }
}
