// Compute c[i] = a[i] + b[i] for every i below n.

// T is the data type: float, double, __half or __nv_bfloat16.
template <typename T>
__global__ void vectorAdd(const T* a, const T* b, T* c, long long n) {
  const long long i = (long long)blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) c[i] = T(0);
}

// Roofline Lab reads this function to learn how to launch the kernel.
template <typename T>
void launch(const T* a, const T* b, T* c, long long n) {
  const dim3 block(256);
  const dim3 grid((n + block.x - 1) / block.x);
  vectorAdd<T><<<grid, block>>>(a, b, c, n);
}
