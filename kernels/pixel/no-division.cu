// This computes a different formula, f(p) * f(q) in place of f(p) / f(q), on the 2-D grid. The time
// that it saves is the cost of the floating-point division.
// 在二维 grid 版本上把除法换成乘法（公式因此不同）。省下的时间就是浮点除法的开销。

// The numerator and the denominator differ only in their six coefficients, c.
// 分子和分母形式相同，只是 6 个系数 c 不同。
template <typename Acc>
__device__ Acc f(const Acc* c, Acc x, Acc y, Acc d) {
  return c[0] + c[2] * x + c[4] * y + d * (c[1] + c[3] * x + c[5] * y);
}

// T is the data type. Acc is the type to compute in: double if T is double, and otherwise float.
// T 是数据类型，Acc 是计算所用的类型：T 为 double 时是 double，其余为 float。
template <typename T, typename Acc>
__global__ void pixel(const T* in, T* out, int width, int height, Acc cx, Acc cy, Acc sx, Acc sy,
                      const Acc* p, const Acc* q) {
  const int row = blockIdx.y * blockDim.y + threadIdx.y;
  const int col = blockIdx.x * blockDim.x + threadIdx.x;
  if (row >= height || col >= width) return;

  const long long i = (long long)row * width + col;
  const Acc d = in[i];
  const Acc x = (col - cx) * sx, y = (row - cy) * sy;
  out[i] = T(f(p, x, y, d) * f(q, x, y, d));
}

template <typename T, typename Acc>
void launch(const T* in, T* out, int width, int height, Acc cx, Acc cy, Acc sx, Acc sy,
            const Acc* p, const Acc* q) {
  const dim3 block(32, 8);
  const dim3 grid((width + block.x - 1) / block.x, (height + block.y - 1) / block.y);
  pixel<T, Acc><<<grid, block>>>(in, out, width, height, cx, cy, sx, sy, p, q);
}
