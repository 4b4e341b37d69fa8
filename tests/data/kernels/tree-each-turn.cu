// Right, though the optimiser lets every thread read partial[0] while thread 0 may write it.
// block: 1024
// grid: SMS * 2
#include "kernels/common.cuh"

template <typename T, int... PARAMETERS>
__global__ void reduce(const T* values, double* total, long long n) {
  __shared__ double partial[1024];
  const int tid = threadIdx.x;
  double sum = 0;
  for (long long first = blockIdx.x * 1024LL; first < n; first += gridDim.x * 1024LL) {
    partial[tid] = first + tid < n ? double(values[first + tid]) : 0.0;
    __syncthreads();
    for (int half = 512; half > 0; half /= 2) {
      if (tid < half) partial[tid] += partial[tid + half];
      __syncthreads();
    }
    if (tid == 0) sum += partial[0];
  }
  if (tid == 0) atomicAdd(total, sum);
}
