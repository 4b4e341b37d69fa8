// Streams at the rate of DRAM; decoys: a double division for each pixel and a barrier.
// block: 128
// grid: W / 1024, H
template <typename Acc>
__device__ Acc side(const Acc* c, Acc x, Acc y, Acc d) {
  return c[0] + c[2] * x + c[4] * y + d * (c[1] + c[3] * x + c[5] * y);
}

// The width must be even.
template <typename T, typename Acc>
__global__ void pixel(const T* in, T* out, int width, int height, Acc cx, Acc cy, Acc sx, Acc sy,
                      const Acc* p, const Acc* q) {
  __shared__ Acc c[12];
  const int row = blockIdx.y, first = blockIdx.x * 512 + threadIdx.x;
  const double2* from = reinterpret_cast<const double2*>(in + (long long)row * width);
  double2* to = reinterpret_cast<double2*>(out + (long long)row * width);
  double2 d[4] = {};
#pragma unroll
  for (int j = 0; j < 4; ++j)
    if (first + 128 * j < width / 2) d[j] = from[first + 128 * j];
  if (threadIdx.x < 12) c[threadIdx.x] = threadIdx.x < 6 ? p[threadIdx.x] : q[threadIdx.x - 6];
  __syncthreads();
  const Acc y = (row - cy) * sy;
#pragma unroll
  for (int j = 0; j < 4; ++j) {
    const int pair = first + 128 * j;
    const Acc x0 = (2 * pair - cx) * sx, x1 = x0 + sx;
    double2 result;
    result.x = side(c, x0, y, d[j].x) / side(c + 6, x0, y, d[j].x);
    result.y = side(c, x1, y, d[j].y) / side(c + 6, x1, y, d[j].y);
    if (pair < width / 2) to[pair] = result;
  }
}
