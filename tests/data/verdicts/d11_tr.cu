// The fill loop is not unrolled so each thread has one 2-byte load in flight at full occupancy.
// block: 64, 4
// grid: W / 64, H / 64

// Both sides must be multiples of 64.
template <typename T>
__global__ void transpose(const T* __restrict__ in, T* __restrict__ out, int width, int height) {
  __shared__ T tile[64][66];
  const int tx = threadIdx.x, ty = threadIdx.y;
  const T* from = in + (blockIdx.y * 64 + ty) * width + blockIdx.x * 64 + tx;
#pragma unroll 1
  for (int r = 0; r < 64; r += 4) tile[ty + r][tx] = from[r * width];
  __syncthreads();
  T* to = out + (blockIdx.x * 64 + ty) * height + blockIdx.y * 64 + tx;
#pragma unroll
  for (int r = 0; r < 64; r += 4) to[r * height] = tile[tx][ty + r];
}
