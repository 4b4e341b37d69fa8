// Every step is checked against this formula in double, which computes its own coordinates.
// MULTIPLY is set for the step with no division.
// 参考结果：用 double 计算，坐标也独立求出。MULTIPLY 用于“去掉除法”那一步。

template <typename T, typename Acc, int MULTIPLY>
__global__ void reference(const T* in, double* out, long long width, long long height, const Acc* p,
                          const Acc* q) {
  const long long i = (long long)blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= width * height) return;
  const double x = double(2 * (i % width) + 1 - width) / width;
  const double y = double(2 * (i / width) + 1 - height) / height;
  const double d = double(in[i]);
  const double above = p[0] + p[1] * d + p[2] * x + p[3] * d * x + p[4] * y + p[5] * d * y;
  const double below = q[0] + q[1] * d + q[2] * x + q[3] * d * x + q[4] * y + q[5] * d * y;
  out[i] = MULTIPLY ? above * below : above / below;
}

template <typename T, typename Acc, int MULTIPLY = 0>
void launch(const T* in, double* out, int width, int height, const Acc* p, const Acc* q) {
  const dim3 grid(((long long)width * height + 255) / 256);
  reference<T, Acc, MULTIPLY><<<grid, 256>>>(in, out, width, height, p, q);
}
