// One long block for each strip makes 270 blocks where 264 fit so six run alone in a second wave;
// decoy: two-way bank conflicts.

// block: 32, 32
// grid: H / 32, 1
template <typename T>
__global__ void __launch_bounds__(1024, 2) transpose(const T* in, T* out, int width, int height) {
  __shared__ T tile[32][34];
  const int tx = threadIdx.x, ty = threadIdx.y, top = blockIdx.x * 32;
  for (int left = blockIdx.y * 32; left < width; left += gridDim.y * 32) {
    if (top + ty < height && left + tx < width) tile[ty][tx] = in[(top + ty) * width + left + tx];
    __syncthreads();
    if (top + tx < height && left + ty < width) out[(left + ty) * height + top + tx] = tile[tx][ty];
    __syncthreads();
  }
}
