// Thread 0 fetches the twelve coefficients one at a time while 1023 threads wait at two barriers
// for each; decoy: a float division.

// block: 32, 32
// grid: W / 32, H / 32
template <typename T, typename Acc>
__global__ void pixel(const T* in, T* out, int width, int height, Acc cx, Acc cy, Acc sx, Acc sy,
                      const Acc* p, const Acc* q) {
  __shared__ Acc current;
  const int col = blockIdx.x * 32 + threadIdx.x, row = blockIdx.y * 32 + threadIdx.y;
  const bool inside = col < width && row < height;
  const Acc d = inside ? Acc(in[row * width + col]) : Acc(0);
  const Acc x = (col - cx) * sx, y = (row - cy) * sy;
  const Acc term[6] = {1, d, x, d * x, y, d * y};
  Acc sides[2] = {0, 0};
#pragma unroll
  for (int t = 0; t < 12; ++t) {
    if (threadIdx.x == 0 && threadIdx.y == 0) current = t < 6 ? p[t] : q[t - 6];
    __syncthreads();
    sides[t / 6] += current * term[t % 6];
    __syncthreads();
  }
  if (inside) out[row * width + col] = T(sides[0] / sides[1]);
}
