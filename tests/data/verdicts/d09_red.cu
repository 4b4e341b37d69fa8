// Every element goes to the global slot of its block with an atomic; decoy: a one-block second
// launch with a conflicted tree.
template <typename T>
__global__ void gather(const T* values, double* partial, long long n) {
  for (long long i = blockIdx.x * 256 + threadIdx.x; i < n; i += gridDim.x * 256)
    atomicAdd(&partial[blockIdx.x], double(values[i]));
}

__global__ void finish(const double* partial, double* total) {
  __shared__ double s[1024];
  s[threadIdx.x] = partial[threadIdx.x];
  __syncthreads();
  for (int gap = 1; gap < 1024; gap *= 2) {
    const int at = 2 * gap * threadIdx.x;
    if (at < 1024) s[at] += s[at + gap];
    __syncthreads();
  }
  if (threadIdx.x == 0) *total = s[0];
}

template <typename T>
void launch(const T* values, double* total, long long n, double* partial) {
  cudaMemsetAsync(partial, 0, 1024 * sizeof(double));
  gather<T><<<1024, 256>>>(values, partial, n);
  finish<<<1, 1024>>>(partial, total);
}
