// Each thread sorts its values into 32 bins chosen by the data so the bins live in local memory;
// decoy: a conflicted tree.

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

// Values of like size are added together first.
__global__ void reduce(const float* values, double* total, int n) {
  float bin[32] = {};
#pragma unroll 4
  for (int i = blockIdx.x * 256 + threadIdx.x; i < n; i += gridDim.x * 256) {
    const float v = values[i];
    bin[int(v * 32.0f) & 31] += v;
  }
  float sum = 0;
  for (const float part : bin) sum += part;
  const double all = blockSum(sum);
  if (threadIdx.x == 0) atomicAdd(total, all);
}
