// Streams at the rate of DRAM; decoy: a real but harmless four-way conflict on 8-byte reads.
// block: 32, 8
// grid: H / 32, W / 32

// The width and the height are multiples of 32.
template <typename T>
__global__ void transpose(const T* in, T* out, int width, int height) {
  __shared__ T tile[32][36];
  const int tx = threadIdx.x, ty = threadIdx.y, y0 = blockIdx.x * 32, x0 = blockIdx.y * 32;
#pragma unroll
  for (int r = 0; r < 32; r += 8) tile[ty + r][tx] = in[(size_t)(y0 + ty + r) * width + x0 + tx];
  __syncthreads();
#pragma unroll
  for (int r = 0; r < 32; r += 8) out[(size_t)(x0 + ty + r) * height + y0 + tx] = tile[tx][ty + r];
}
