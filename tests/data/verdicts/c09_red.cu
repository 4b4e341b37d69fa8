// Every block adds its sum to the total with an atomicCAS loop and they all retry against each
// other; decoy: a conflicted tree.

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

__device__ void addTo(double* target, double v) {
  unsigned long long* word = reinterpret_cast<unsigned long long*>(target);
  unsigned long long seen = 0, expected;
  do {
    expected = seen;
    seen = atomicCAS(word, expected, __double_as_longlong(__longlong_as_double(expected) + v));
  } while (seen != expected);
}

__global__ void reduce(const float* values, double* total, int n) {
  float sum = 0;
#pragma unroll 4
  for (int i = blockIdx.x * 256 + threadIdx.x; i < n; i += gridDim.x * 256) sum += values[i];
  const double all = blockSum(sum);
  if (threadIdx.x == 0) addTo(total, all);
}
