// Every step is checked against the same sum in double. 参考结果：用 double 做同样的加法。

template <typename T>
__global__ void reference(const T* a, const T* b, double* c, long long n) {
  const long long i = (long long)blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) c[i] = double(a[i]) + double(b[i]);
}

template <typename T>
void launch(const T* a, const T* b, double* c, long long n) {
  reference<T><<<(n + 255) / 256, 256>>>(a, b, c, n);
}
