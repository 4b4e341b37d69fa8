// One block for each strip of 32 rows gives a wide image only 19 blocks; decoy: two-way bank
// conflicts.

// block: 32, 32
// grid: 1, H / 32

template <typename T>
__global__ void transpose(const T* in, T* out, int width, int height) {
  __shared__ T tile[32][34];
  const int tx = threadIdx.x, ty = threadIdx.y, y0 = blockIdx.y * 32;
  for (int x0 = blockIdx.x * 32; x0 < width; x0 += gridDim.x * 32) {
    if (x0 + tx < width && y0 + ty < height) tile[ty][tx] = in[(size_t)(y0 + ty) * width + x0 + tx];
    __syncthreads();
    if (x0 + ty < width && y0 + tx < height)
      out[(size_t)(x0 + ty) * height + y0 + tx] = tile[tx][ty];
    __syncthreads();
  }
}
