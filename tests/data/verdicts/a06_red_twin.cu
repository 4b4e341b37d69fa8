// Reads each value once and makes the passes in registers.
// block: 256
// grid: 1024

__device__ float ifIn(float v, int bin) {
  return (__float_as_int(v) & (63 << 23)) == bin << 23 ? v : 0.0f;
}

// For fp32, with n a multiple of 4.
template <typename T>
__global__ void __launch_bounds__(256, 8) reduce(const T* values, double* total, long long n) {
  const float4* quads = reinterpret_cast<const float4*>(values);
  const int count = n / 4;
  float sum = 0;
  for (int i = blockIdx.x * 256 + threadIdx.x; i < count; i += 1024 * 256) {
    const float4 v = __ldcg(quads + i);
#pragma unroll 8
    for (int bin = 0; bin < 64; ++bin) {
      sum += ifIn(v.x, bin) + ifIn(v.y, bin) + ifIn(v.z, bin) + ifIn(v.w, bin);
    }
  }
  __shared__ float part[256];
  part[threadIdx.x] = sum;
  __syncthreads();
  for (int gap = 1; gap < 256; gap *= 2) {
    const int at = 2 * gap * threadIdx.x;
    if (at < 256) part[at] += part[at + gap];
    __syncthreads();
  }
  if (threadIdx.x == 0) atomicAdd(total, double(part[0]));
}
