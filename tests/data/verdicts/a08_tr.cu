// The 16-bit tile is written down its columns with all 32 lanes on one bank.
// block: 32, 8
// grid: W / 64, H / 64

// The width and the height are multiples of 64.
template <typename T>
__global__ void transpose(const T* in, T* out, int width, int height) {
  __shared__ T turned[64][64];
  const int tx = threadIdx.x, ty = threadIdx.y, x0 = blockIdx.x * 64, y0 = blockIdx.y * 64;
#pragma unroll
  for (int r = 0; r < 64; r += 8) {
    const T* line = in + (size_t)(y0 + ty + r) * width + x0;
    turned[tx][ty + r] = line[tx];
    turned[tx + 32][ty + r] = line[tx + 32];
  }
  __syncthreads();
#pragma unroll
  for (int r = 0; r < 64; r += 8) {
    T* line = out + (size_t)(x0 + ty + r) * height + y0;
    line[tx] = turned[ty + r][tx];
    line[tx + 32] = turned[ty + r][tx + 32];
  }
}
