// The tree over a tile of 4096 uses interleaved addressing so its strides collide on the banks;
// decoy: a barrier for each level.

// block: 256
// grid: SMS * 48

constexpr int SPAN = 4096;

__global__ void reduce(const __half* values, double* total, int n) {
  __shared__ float part[SPAN];
  const int tid = threadIdx.x;
  float sum = 0;
  for (int base = blockIdx.x * SPAN; base < n; base += gridDim.x * SPAN) {
    const __half* from = values + base + tid;
    const int left = n - base - tid;
    __half v[SPAN / 256];
#pragma unroll
    for (int j = 0; j < SPAN / 256; ++j) v[j] = j * 256 < left ? from[j * 256] : __half(0.0f);
#pragma unroll
    for (int j = 0; j < SPAN / 256; ++j) part[j * 256 + tid] = __half2float(v[j]);
    __syncthreads();
#pragma unroll
    for (int level = 0; level < 12; ++level) {
      const int pairs = SPAN / 2 >> level;
#pragma unroll
      for (int j = 0; j < pairs; j += 256) {
        const int t = j + tid;
        if (t < pairs) part[t * (2 << level)] += part[t * (2 << level) + (1 << level)];
      }
      __syncthreads();
    }
    if (tid == 0) sum += part[0];
  }
  if (tid == 0) atomicAdd(total, double(sum));
}
