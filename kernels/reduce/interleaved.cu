// A block sums its elements as a tree in shared memory, and adds to the total once. The total is a
// double, because a float would lose precision over a million blocks. The working threads lie ever
// further apart, so fewer and fewer threads of each warp work. The `%` is slow too.
// 每个 block 在 Shared Memory 中做树形归约，最后只累加一次（total 用 double，以免损失精度）。
// 参与计算的线程间隔越来越大，warp 内分支发散严重，取模运算也很慢。

// T is the data type. Acc is the type to compute in: double if T is double, and otherwise float.
// T 是数据类型，Acc 是计算所用的类型：T 为 double 时是 double，其余为 float。
template <typename T, typename Acc, int BLOCK>
__global__ void reduce(const T* values, double* total, long long n) {
  __shared__ Acc partial[BLOCK];
  const int tid = threadIdx.x;
  const long long i = (long long)blockIdx.x * blockDim.x + threadIdx.x;
  partial[tid] = i < n ? Acc(values[i]) : 0;
  __syncthreads();

  for (int stride = 1; stride < blockDim.x; stride *= 2) {
    if (tid % (2 * stride) == 0) partial[tid] += partial[tid + stride];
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
