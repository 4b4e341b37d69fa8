// out = f(p) / f(q) for the pixel d at (x, y), with one pixel per thread on a 1-D grid. Row and
// column come from an integer division, which is slow, but other warps keep memory busy meanwhile.
// 一维 grid，每个线程处理一个像素。行号和列号靠整数除法得到，虽然慢，但其间别的 warp 仍在访存。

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
  const long long i = (long long)blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= (long long)width * height) return;

  const Acc d = in[i];
  const int row = i / width, col = i % width;
  const Acc x = (col - cx) * sx, y = (row - cy) * sy;
  out[i] = T(f(p, x, y, d) / f(q, x, y, d));
}

template <typename T, typename Acc>
void launch(const T* in, T* out, int width, int height, Acc cx, Acc cy, Acc sx, Acc sy,
            const Acc* p, const Acc* q) {
  const dim3 block(256);
  const dim3 grid(((long long)width * height + block.x - 1) / block.x);
  pixel<T, Acc><<<grid, block>>>(in, out, width, height, cx, cy, sx, sy, p, q);
}
