// The same warps in blocks of 256 threads.
// block: 8, 32
// grid: W / 8, H / 32

template <typename T>
__global__ void transpose(const T* in, T* out, int width, int height) {
  const int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x < width && y < height) out[(size_t)x * height + y] = in[(size_t)y * width + x];
}
