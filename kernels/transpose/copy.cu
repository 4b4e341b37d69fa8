// Not a transpose: a plain copy of the same bytes, one float4 at a time. It shows what a transpose
// would reach if turning the matrix cost nothing.

// T is the data type: float, double, __half or __nv_bfloat16.
template <typename T>
__global__ void transpose(const T* in, T* out, int width, int height) {
  constexpr int WIDTH = sizeof(float4) / sizeof(T);  // 4 floats, 2 doubles or 8 halves.
  const long long n = (long long)width * height;
  const long long first = ((long long)blockIdx.x * blockDim.x + threadIdx.x) * WIDTH;

  if (first + WIDTH <= n) {
    *reinterpret_cast<float4*>(out + first) = *reinterpret_cast<const float4*>(in + first);
  } else {
    for (long long i = first; i < n; ++i) out[i] = in[i];  // The last few elements.
  }
}

template <typename T>
void launch(const T* in, T* out, int width, int height) {
  const int perBlock = 256 * sizeof(float4) / sizeof(T);
  const dim3 block(256);
  const dim3 grid(((long long)width * height + perBlock - 1) / perBlock);
  transpose<T><<<grid, block>>>(in, out, width, height);
}
