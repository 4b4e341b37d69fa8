// Every element is added to one of four shared floats with an atomic.
// block: 256
// grid: SMS * 8

template <typename T>
__global__ void reduce(const T* values, double* total, long long n) {
  __shared__ float bins[4];
  if (threadIdx.x < 4) bins[threadIdx.x] = 0;
  __syncthreads();
  for (long long i = blockIdx.x * 256 + threadIdx.x; i < n; i += gridDim.x * 256) {
    atomicAdd(&bins[threadIdx.x / 64], float(values[i]));
  }
  __syncthreads();
  if (threadIdx.x == 0) atomicAdd(total, double(bins[0] + bins[1] + bins[2] + bins[3]));
}
