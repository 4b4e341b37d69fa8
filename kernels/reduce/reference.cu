// Every step is checked against this sum. Each thread adds its share with Kahan's method, which
// keeps what rounding drops. Three launches, on fewer and fewer values, leave one sum.
// 参考结果：每个线程用 Kahan 求和补偿舍入误差，启动三次，逐级归约到一个数。

template <typename T>
__global__ void reference(const T* values, double* sums, long long n) {
  const int thread = blockIdx.x * blockDim.x + threadIdx.x;
  double sum = 0, dropped = 0;
  for (long long i = thread; i < n; i += gridDim.x * blockDim.x) {
    const double term = double(values[i]) + dropped;
    const double next = sum + term;
    dropped = term - (next - sum);
    sum = next;
  }
  sums[thread] = sum + dropped;
}

template <typename T>
void launch(const T* values, double* total, long long n, double* many, double* few) {
  reference<T><<<1024, 256>>>(values, many, n);
  reference<double><<<2, 256>>>(many, few, 1024 * 256);
  reference<double><<<1, 1>>>(few, total, 2 * 256);
}
