// The same tree, folded in halves: the working threads stay side by side, so whole warps finish
// early instead of every warp working at half strength.

// T is the data type: float, double, __half or __nv_bfloat16. Acc is the type to compute in:
// double for double, and float for the others.
template <typename T, typename Acc, int BLOCK>
__global__ void reduce(const T* values, double* total, long long n) {
  __shared__ Acc partial[BLOCK];
  const int tid = threadIdx.x;
  const long long i = (long long)blockIdx.x * blockDim.x + threadIdx.x;
  partial[tid] = i < n ? Acc(values[i]) : 0;
  __syncthreads();

  for (int stride = blockDim.x / 2; stride > 0; stride /= 2) {
    if (tid < stride) partial[tid] += partial[tid + stride];
    __syncthreads();
  }
  if (tid == 0) atomicAdd(total, double(partial[0]));
}

template <typename T, typename Acc, int BLOCK>
void launch(const T* values, double* total, long long n) {
  const dim3 block(BLOCK);
  const dim3 grid((n + BLOCK - 1) / BLOCK);
  cudaMemsetAsync(total, 0, sizeof(double));
  reduce<T, Acc, BLOCK><<<grid, block>>>(values, total, n);
}
