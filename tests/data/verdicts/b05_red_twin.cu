// Every thread adds its own staged value and the block meets once at the end.
// block: 1024
// grid: SMS * 2

template <typename V>
__device__ V warpTotal(V v) {
  for (int gap = 16; gap > 0; gap >>= 1) v += __shfl_xor_sync(0xffffffffu, v, gap);
  return v;
}

template <typename T>
__global__ void reduce(const T* values, double* total, long long n) {
  __shared__ T batch[1024];
  double sum = 0;
  for (long long first = blockIdx.x * 1024LL; first < n; first += gridDim.x * 1024LL) {
    batch[threadIdx.x] = first + threadIdx.x < n ? values[first + threadIdx.x] : T(0);
    sum += batch[threadIdx.x];
  }
  sum = warpTotal(sum);
  __syncthreads();
  if (threadIdx.x % 32 == 0) batch[threadIdx.x / 32] = sum;
  __syncthreads();
  if (threadIdx.x < 32) sum = warpTotal(double(batch[threadIdx.x]));
  if (threadIdx.x == 0) atomicAdd(total, sum);
}
