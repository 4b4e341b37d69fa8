// Every step is checked against this transpose. COPY is set for the step that only copies.
// 参考结果。COPY 用于“直接拷贝”那一步。

template <typename T, int COPY>
__global__ void reference(const T* in, double* out, long long width, long long height) {
  const long long i = (long long)blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= width * height) return;
  const long long row = i % height, col = i / height;
  out[i] = double(in[COPY ? i : row * width + col]);
}

template <typename T, int COPY = 0>
void launch(const T* in, double* out, int width, int height) {
  reference<T, COPY><<<((long long)width * height + 255) / 256, 256>>>(in, out, width, height);
}
