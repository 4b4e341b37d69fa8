// Reads the array twice from DRAM (once for a scale and once for the sum); decoy: a conflicted
// tree.

// block: 256
// grid: SMS * 8

// Thread 0 gets the sum of a block of 256.
__device__ double blockSum(double v) {
  __shared__ double part[256];
  part[threadIdx.x] = v;
  __syncthreads();
  for (int s = 1; s < 256; s *= 2) {
    const int i = 2 * s * threadIdx.x;
    if (i < 256) part[i] += part[i + s];
    __syncthreads();
  }
  return part[0];
}

__global__ void __launch_bounds__(256, 8) reduce(const double* values, double* total, int n) {
  const int first = blockIdx.x * 256 + threadIdx.x, step = gridDim.x * 256;
  double largest = 1;
#pragma unroll 4
  for (int i = first; i < n; i += step) largest = fmax(largest, fabs(values[i]));
  // A power of two, so scaling is exact.
  const int exponent = ilogb(largest);
  const double scale = ldexp(1.0, -exponent);
  double sum = 0;
#pragma unroll 4
  for (int i = first; i < n; i += step) sum += values[i] * scale;
  sum = blockSum(ldexp(sum, exponent));
  if (threadIdx.x == 0) atomicAdd(total, sum);
}
