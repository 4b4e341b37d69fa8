// Every thread adds its element straight to the total. Additions to one address wait in line, so
// the GPU works like a serial loop, and has the same rounding error as one.
// 每个线程直接用原子操作累加。同一地址上的加法只能排队执行，相当于串行循环，舍入误差也一样大。

// T is the data type. Acc is the type to compute in: double if T is double, and otherwise float.
// T 是数据类型，Acc 是计算所用的类型：T 为 double 时是 double，其余为 float。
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
