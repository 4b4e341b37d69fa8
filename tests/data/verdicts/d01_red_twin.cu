// The same sum in two launches.
template <typename V>
__device__ V warpTotal(V v) {
  for (int gap = 16; gap > 0; gap /= 2) v += __shfl_down_sync(0xffffffff, v, gap);
  return v;
}

template <typename In>
__global__ void fold(const In* from, double* to, long long count) {
  __shared__ double warps[8];
  double sum = 0;
  for (long long j = blockIdx.x * 256 + threadIdx.x; j < count; j += gridDim.x * 256)
    sum += from[j];
  sum = warpTotal(sum);
  if (threadIdx.x % 32 == 0) warps[threadIdx.x / 32] = sum;
  __syncthreads();
  sum = warpTotal(threadIdx.x < 8 ? warps[threadIdx.x] : 0.0);
  if (threadIdx.x == 0) to[blockIdx.x] = sum;
}

template <typename T>
void launch(const T* values, double* total, long long n, double* partial) {
  fold<T><<<256, 256>>>(values, partial, n);
  fold<double><<<1, 256>>>(partial, total, 256);
}
