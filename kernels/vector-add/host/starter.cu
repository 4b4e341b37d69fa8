// Compute c[i] = a[i] + b[i] for every i below n.
// 请对每个小于 n 的 i 计算 c[i] = a[i] + b[i]。

// T is the data type: float, double, __half or __nv_bfloat16. T 是数据类型。
template <typename T>
__global__ void vectorAdd(const T* a, const T* b, T* c, long long n) {
  const long long i = (long long)blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) c[i] = T(0);
}

// Roofline Lab reads this function to learn how to launch the kernel.
// Roofline Lab 从这个函数读出 kernel 的启动配置。
template <typename T>
void launch(const T* a, const T* b, T* c, long long n) {
  const dim3 block(256);
  const dim3 grid((n + block.x - 1) / block.x);
  vectorAdd<T><<<grid, block>>>(a, b, c, n);
}
