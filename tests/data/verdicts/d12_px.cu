// Blocks of 4 x 4 threads are half a warp each and cannot be started fast enough; decoy: a double
// division.

// block: 4, 4
// grid: W / 4, H / 4
template <typename Acc>
__device__ Acc side(const Acc* c, Acc x, Acc y, Acc d) {
  return c[0] + c[2] * x + c[4] * y + d * (c[1] + c[3] * x + c[5] * y);
}

template <typename T, typename Acc>
__global__ void pixel(const T* in, T* out, int width, int height, Acc cx, Acc cy, Acc sx, Acc sy,
                      const Acc* p, const Acc* q) {
  const int col = blockIdx.x * blockDim.x + threadIdx.x;
  const int row = blockIdx.y * blockDim.y + threadIdx.y;
  if (col >= width || row >= height) return;
  const Acc x = (col - cx) * sx, y = (row - cy) * sy, d = in[row * width + col];
  out[row * width + col] = T(side(p, x, y, d) / side(q, x, y, d));
}
