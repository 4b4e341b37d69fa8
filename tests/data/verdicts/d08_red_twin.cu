// All lanes add at once, each to its own sum.
// block: 256
// grid: SMS * 8
template <typename T>
__global__ void reduce(const T* values, double* total, long long n) {
  constexpr int SUMS = 256;
  __shared__ float sums[SUMS];
  if (threadIdx.x < SUMS) sums[threadIdx.x] = 0;
  __syncthreads();
  for (long long base = blockIdx.x * 256; base < n; base += gridDim.x * 256) {
    const float v = base + threadIdx.x < n ? float(values[base + threadIdx.x]) : 0.0f;
    sums[threadIdx.x] += v;
    __syncwarp();
  }
  __syncthreads();
  if (threadIdx.x == 0) {
    double sum = 0;
    for (int j = 0; j < SUMS; ++j) sum += sums[j];
    atomicAdd(total, sum);
  }
}
