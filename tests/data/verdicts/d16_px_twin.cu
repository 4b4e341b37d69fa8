// The rows left over are spread among the blocks.
// block: 256
// grid: 1000
template <typename Acc>
__device__ Acc side(const Acc* c, Acc x, Acc y, Acc d) {
  return c[0] + c[2] * x + c[4] * y + d * (c[1] + c[3] * x + c[5] * y);
}

template <typename T, typename Acc>
__global__ void pixel(const T* in, T* out, int width, int height, Acc cx, Acc cy, Acc sx, Acc sy,
                      const Acc* p, const Acc* q) {
  const int first = blockIdx.x * height / gridDim.x;
  const int end = (blockIdx.x + 1) * height / gridDim.x;
  for (int row = first; row < end; ++row) {
    const Acc y = (row - cy) * sy;
    for (int col = threadIdx.x; col < width; col += blockDim.x) {
      const Acc x = (col - cx) * sx, d = in[row * width + col];
      out[row * width + col] = T(side(p, x, y, d) / side(q, x, y, d));
    }
  }
}
