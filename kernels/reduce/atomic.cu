// Every thread adds its element straight to the total. Additions to one address wait in line, so
// the GPU works like a serial loop, and rounds like one too.

// T is the data type: float, double, __half or __nv_bfloat16. Acc is the type to compute in:
// double for double, and float for the others.
template <typename T, typename Acc, int BLOCK>
__global__ void reduce(const T* values, Acc* total, long long n) {
  const long long i = (long long)blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) atomicAdd(total, Acc(values[i]));
}

template <typename T, typename Acc, int BLOCK>
void launch(const T* values, Acc* total, long long n) {
  const dim3 block(BLOCK);
  const dim3 grid((n + BLOCK - 1) / BLOCK);
  cudaMemsetAsync(total, 0, sizeof(Acc));
  reduce<T, Acc, BLOCK><<<grid, block>>>(values, total, n);
}
