// c = a + b, with one element per thread. Neighbouring threads touch neighbouring elements, so the
// 32 loads of a warp merge into one request for neighbouring bytes.

// T is the data type: float, double, __half or __nv_bfloat16.
template <typename T>
__global__ void vectorAdd(const T* a, const T* b, T* c, long long n) {
  // The threads of all earlier blocks, plus this thread's place in its own block.
  const long long i = (long long)blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) c[i] = a[i] + b[i];  // The last block may reach past the end.
}

template <typename T>
void launch(const T* a, const T* b, T* c, long long n) {
  const dim3 block(256);
  const dim3 grid((n + block.x - 1) / block.x);
  vectorAdd<T><<<grid, block>>>(a, b, c, n);
}
