// For the pixel d = in[row][col], at x = (col - cx) * sx and y = (row - cy) * sy, compute
// out[row][col] = f(p, x, y, d) / f(q, x, y, d). (In a copy of the step with no division, multiply
// instead.)

// The formula's two sides differ only in their six coefficients, c.
template <typename Acc>
__device__ Acc f(const Acc* c, Acc x, Acc y, Acc d) {
  return c[0] + c[2] * x + c[4] * y + d * (c[1] + c[3] * x + c[5] * y);
}

// T is the data type: float, double, __half or __nv_bfloat16. Acc is the type to compute in:
// double for double, and float for the others.
template <typename T, typename Acc>
__global__ void pixel(const T* in, T* out, int width, int height, Acc cx, Acc cy, Acc sx, Acc sy,
                      const Acc* p, const Acc* q) {
  const int row = blockIdx.y * blockDim.y + threadIdx.y;
  const int col = blockIdx.x * blockDim.x + threadIdx.x;
  if (row >= height || col >= width) return;

  out[(long long)row * width + col] = T(0);
}

// Roofline Lab reads this function to learn how to launch the kernel.
template <typename T, typename Acc>
void launch(const T* in, T* out, int width, int height, Acc cx, Acc cy, Acc sx, Acc sy,
            const Acc* p, const Acc* q) {
  const dim3 block(32, 8);
  const dim3 grid((width + block.x - 1) / block.x, (height + block.y - 1) / block.y);
  pixel<T, Acc><<<grid, block>>>(in, out, width, height, cx, cy, sx, sy, p, q);
}
