// All coefficients are fetched before a single barrier.
// block: 32, 32
// grid: W / 32, H / 32
template <typename T, typename Acc>
__global__ void pixel(const T* in, T* out, int width, int height, Acc cx, Acc cy, Acc sx, Acc sy,
                      const Acc* p, const Acc* q) {
  __shared__ Acc all[12];
  const int col = blockIdx.x * 32 + threadIdx.x, row = blockIdx.y * 32 + threadIdx.y;
  const bool inside = col < width && row < height;
  const Acc d = inside ? Acc(in[row * width + col]) : Acc(0);
  const Acc x = (col - cx) * sx, y = (row - cy) * sy;
  const Acc term[6] = {1, d, x, d * x, y, d * y};
  Acc sides[2] = {0, 0};
  if (threadIdx.y == 0 && threadIdx.x < 12)
    all[threadIdx.x] = threadIdx.x < 6 ? p[threadIdx.x] : q[threadIdx.x - 6];
  __syncthreads();
#pragma unroll
  for (int t = 0; t < 12; ++t) {
    sides[t / 6] += all[t] * term[t % 6];
  }
  if (inside) out[row * width + col] = T(sides[0] / sides[1]);
}
