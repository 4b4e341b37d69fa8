// Thread 0 adds up each staged batch alone while the other warps wait at the barrier.
// block: 1024
// grid: SMS * 2

template <typename T>
__global__ void reduce(const T* values, double* total, long long n) {
  __shared__ T batch[1024];
  double sum = 0;
  for (long long first = blockIdx.x * 1024LL; first < n; first += gridDim.x * 1024LL) {
    batch[threadIdx.x] = first + threadIdx.x < n ? values[first + threadIdx.x] : T(0);
    __syncthreads();
    if (threadIdx.x == 0) {
      for (int j = 0; j < blockDim.x; ++j) sum += batch[j];
    }
    __syncthreads();
  }
  if (threadIdx.x == 0) atomicAdd(total, sum);
}
