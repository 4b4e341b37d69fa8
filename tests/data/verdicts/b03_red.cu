// A static scratch array of 47 KB lets only four blocks of 128 share an SM; decoy: a double sum in
// an fp32 kernel.

// block: 128
// grid: N / 16384

#define SCRATCH 6000

template <typename T>
__global__ void reduce(const T* values, double* total, long long n) {
  __shared__ double scratch[SCRATCH];
  const long long begin = blockIdx.x * 16384LL, end = min(begin + 16384, n);
  double sum = 0;
#pragma unroll 2
  for (long long i = begin + threadIdx.x; i < end; i += 128) sum += values[i];
  scratch[threadIdx.x] = sum;
  __syncthreads();
  for (int half = blockDim.x / 2; half > 0; half /= 2) {
    if (threadIdx.x < half) scratch[threadIdx.x] += scratch[threadIdx.x + half];
    __syncthreads();
  }
  if (threadIdx.x == 0) atomicAdd(total, scratch[0]);
}
