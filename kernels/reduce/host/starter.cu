// Add the sum of the n values to *total. (In a copy of the step with one atomic per element, the
// total is an Acc instead of a double.)
// 请把 n 个数的和加到 *total 上。（如果修改的是逐元素 atomicAdd 那一步，total 的类型是 Acc。）

// T is the data type: float, double, __half or __nv_bfloat16. Acc is the type to compute in:
// double if T is double, and otherwise float.
// T 是数据类型，Acc 是计算所用的类型：T 为 double 时是 double，其余为 float。
template <typename T, typename Acc>
__global__ void reduce(const T* values, double* total, long long n) {
  const long long i = (long long)blockIdx.x * blockDim.x + threadIdx.x;
  if (i == 0) atomicAdd(total, double(values[i]));
}

// Roofline Lab reads this function to learn how to launch the kernel.
// Roofline Lab 从这个函数读出 kernel 的启动配置。
template <typename T, typename Acc>
void launch(const T* values, double* total, long long n) {
  const dim3 block(256);
  const dim3 grid((n + block.x - 1) / block.x);
  cudaMemsetAsync(total, 0, sizeof(double));
  reduce<T, Acc><<<grid, block>>>(values, total, n);
}
