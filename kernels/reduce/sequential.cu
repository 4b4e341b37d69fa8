// This is the same tree, but each level adds the second half to the first. The working threads stay
// side by side, so whole warps become idle, instead of some threads in every warp.
// 同样是树形归约，但每次把后一半加到前一半上。参与计算的线程始终相邻，减少了分支发散。

// T is the data type. Acc is the type to compute in: double if T is double, and otherwise float.
// T 是数据类型，Acc 是计算所用的类型：T 为 double 时是 double，其余为 float。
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
