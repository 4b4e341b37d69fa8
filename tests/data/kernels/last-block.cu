// Right: the block that finishes last adds up the others' sums, which wait in its own variables.
// block: 256
// grid: 64
__device__ double partial[64];
__device__ unsigned finished;

template <typename T>
__global__ void reduce(const T* values, double* total, long long n) {
  extern __shared__ double cell[];
  // shared: 256 * 8
  double sum = 0;
  for (long long i = blockIdx.x * 256 + threadIdx.x; i < n; i += 64 * 256) sum += values[i];
  cell[threadIdx.x] = sum;
  __syncthreads();
  if (threadIdx.x != 0) return;
  for (int i = 1; i < 256; ++i) sum += cell[i];
  partial[blockIdx.x] = sum;
  __threadfence();
  if (atomicInc(&finished, 63) != 63) return;
  for (int i = 0; i < 64; ++i) *total += static_cast<volatile double*>(partial)[i];
}
