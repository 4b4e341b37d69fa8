// Add the sum of the n values to *total. (In a copy of the step with one atomic per element, the
// total is an Acc instead of a double.)

// T is the data type: float, double, __half or __nv_bfloat16. Acc is the type to compute in:
// double for double, and float for the others.
template <typename T, typename Acc>
__global__ void reduce(const T* values, double* total, long long n) {
  const long long i = (long long)blockIdx.x * blockDim.x + threadIdx.x;
  if (i == 0) atomicAdd(total, double(values[i]));
}

// Roofline Lab reads this function to learn how to launch the kernel.
template <typename T, typename Acc>
void launch(const T* values, double* total, long long n) {
  const dim3 block(256);
  const dim3 grid((n + block.x - 1) / block.x);
  cudaMemsetAsync(total, 0, sizeof(double));
  reduce<T, Acc><<<grid, block>>>(values, total, n);
}
