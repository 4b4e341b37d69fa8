// The lanes of a warp take turns to add to its sum so one lane in 32 is active.
// block: 256
// grid: SMS * 8
template <typename T>
__global__ void reduce(const T* values, double* total, long long n) {
  constexpr int SUMS = 8;
  __shared__ float sums[SUMS];
  const int lane = threadIdx.x % 32, warp = threadIdx.x / 32;
  if (threadIdx.x < SUMS) sums[threadIdx.x] = 0;
  __syncthreads();
  for (long long base = blockIdx.x * 256; base < n; base += gridDim.x * 256) {
    const float v = base + threadIdx.x < n ? float(values[base + threadIdx.x]) : 0.0f;
    for (int turn = 0; turn < 32; ++turn) {
      if (lane == turn) sums[warp] += v;
      __syncwarp();
    }
  }
  __syncthreads();
  if (threadIdx.x == 0) {
    double sum = 0;
    for (int j = 0; j < SUMS; ++j) sum += sums[j];
    atomicAdd(total, sum);
  }
}
