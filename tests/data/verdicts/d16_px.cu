// Rows are shared out by rounding down and the last of 1000 blocks takes the 100 left over; decoy:
// a float division.

// block: 256
// grid: 1000
template <typename Acc>
__device__ Acc side(const Acc* c, Acc x, Acc y, Acc d) {
  return c[0] + c[2] * x + c[4] * y + d * (c[1] + c[3] * x + c[5] * y);
}

template <typename T, typename Acc>
__global__ void pixel(const T* in, T* out, int width, int height, Acc cx, Acc cy, Acc sx, Acc sy,
                      const Acc* p, const Acc* q) {
  const int share = height / gridDim.x;
  const int first = blockIdx.x * share;
  const int end = blockIdx.x == gridDim.x - 1 ? height : first + share;
  for (int row = first; row < end; ++row) {
    const Acc y = (row - cy) * sy;
    for (int col = threadIdx.x; col < width; col += blockDim.x) {
      const Acc x = (col - cx) * sx, d = in[row * width + col];
      out[row * width + col] = T(side(p, x, y, d) / side(q, x, y, d));
    }
  }
}
