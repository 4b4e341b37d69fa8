// This is not a transpose, but a plain copy of the same bytes, one float4 at a time. It shows how
// fast a transpose would be if swapping rows and columns cost nothing.
// 这不是转置，而是用 float4 直接拷贝同样多的数据，可以看作转置的速度上限。

// T is the data type: float, double, __half or __nv_bfloat16. T 是数据类型。
template <typename T>
__global__ void transpose(const T* in, T* out, int width, int height) {
  constexpr int WIDTH = sizeof(float4) / sizeof(T);  // 4 floats, 2 doubles or 8 halves.
                                                     // 每 16 字节包含的元素个数。
  const long long n = (long long)width * height;
  const long long first = ((long long)blockIdx.x * blockDim.x + threadIdx.x) * WIDTH;

  if (first + WIDTH <= n) {
    *reinterpret_cast<float4*>(out + first) = *reinterpret_cast<const float4*>(in + first);
  } else {
    for (long long i = first; i < n; ++i) out[i] = in[i];  // The last few elements. 处理尾部。
  }
}

template <typename T>
void launch(const T* in, T* out, int width, int height) {
  const int perBlock = 256 * sizeof(float4) / sizeof(T);
  const dim3 block(256);
  const dim3 grid(((long long)width * height + perBlock - 1) / perBlock);
  transpose<T><<<grid, block>>>(in, out, width, height);
}
