// The grid is exactly one wave.
// block: 1024
// grid: SMS * 2

template <typename T>
__global__ void __launch_bounds__(1024, 2) reduce(const T* values, double* total, long long n) {
  double sum = 0;
#pragma unroll 1
  for (long long i = blockIdx.x * 1024LL + threadIdx.x; i < n; i += gridDim.x * 1024LL)
    sum += values[i];
  __shared__ double part[1024];
  part[threadIdx.x] = sum;
  __syncthreads();
  for (int gap = 1; gap < 1024; gap *= 2) {
    const int at = 2 * gap * threadIdx.x;
    if (at < 1024) part[at] += part[at + gap];
    __syncthreads();
  }
  if (threadIdx.x == 0) atomicAdd(total, double(part[0]));
}
