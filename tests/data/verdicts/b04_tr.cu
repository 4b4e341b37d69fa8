// Blocks of 8 x 4 threads move 32 elements each and cannot be started fast enough; decoy: half-used
// sectors on the stores.

// block: 8, 4
// grid: W / 8, H / 4

template <typename T>
__global__ void transpose(const T* in, T* out, int width, int height) {
  const int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x < width && y < height) out[(size_t)x * height + y] = in[(size_t)y * width + x];
}
