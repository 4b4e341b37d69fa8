// Threads sum in registers and each warp makes one shared atomic.
// block: 256
// grid: SMS * 8

template <typename V>
__device__ V warpTotal(V v) {
  for (int gap = 16; gap > 0; gap >>= 1) v += __shfl_xor_sync(0xffffffffu, v, gap);
  return v;
}

template <typename T>
__global__ void reduce(const T* values, double* total, long long n) {
  __shared__ float bins[4];
  if (threadIdx.x < 4) bins[threadIdx.x] = 0;
  __syncthreads();
  float sum = 0;
  for (long long i = blockIdx.x * 256 + threadIdx.x; i < n; i += gridDim.x * 256) {
    sum += float(values[i]);
  }
  sum = warpTotal(sum);
  if (threadIdx.x % 32 == 0) atomicAdd(&bins[threadIdx.x / 64], sum);
  __syncthreads();
  if (threadIdx.x == 0) atomicAdd(total, double(bins[0] + bins[1] + bins[2] + bins[3]));
}
