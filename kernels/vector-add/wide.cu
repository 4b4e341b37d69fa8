// Each load moves 16 bytes, as one float4. Every thread then has more bytes on their way at once,
// which is what it takes to keep DRAM busy.
// 用 float4 一次读 16 字节。每个线程同时请求的数据更多，才能隐藏延迟、跑满显存带宽。

// T is the data type: float, double, __half or __nv_bfloat16. T 是数据类型。
template <typename T>
__global__ void vectorAdd(const T* a, const T* b, T* c, long long n) {
  constexpr int WIDTH = sizeof(float4) / sizeof(T);  // 4 floats, 2 doubles or 8 halves.
                                                     // 每 16 字节包含的元素个数。
  const long long first = ((long long)blockIdx.x * blockDim.x + threadIdx.x) * WIDTH;

  if (first + WIDTH <= n) {
    alignas(16) T x[WIDTH], y[WIDTH], sum[WIDTH];
    *reinterpret_cast<float4*>(x) = *reinterpret_cast<const float4*>(a + first);
    *reinterpret_cast<float4*>(y) = *reinterpret_cast<const float4*>(b + first);
    for (int i = 0; i < WIDTH; ++i) sum[i] = x[i] + y[i];
    *reinterpret_cast<float4*>(c + first) = *reinterpret_cast<const float4*>(sum);
  } else {
    for (long long i = first; i < n; ++i) c[i] = a[i] + b[i];  // The last few elements. 处理尾部。
  }
}

template <typename T>
void launch(const T* a, const T* b, T* c, long long n) {
  const dim3 block(256);
  const int perBlock = block.x * sizeof(float4) / sizeof(T);
  const dim3 grid((n + perBlock - 1) / perBlock);
  vectorAdd<T><<<grid, block>>>(a, b, c, n);
}
