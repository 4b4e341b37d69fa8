// Segment lengths fall off as a power law so the first few blocks run long after the rest; decoys:
// 64-bit division and a conflicted tree.

// block: 256
// grid: 4096

// Where segment s begins.
__device__ long long boundary(long long s, long long n) {
  if (s == gridDim.x) return n;
  return n * s * (gridDim.x + 24) / ((s + 24) * gridDim.x) / 256 * 256;
}

template <typename T>
__global__ void reduce(const T* values, double* total, long long n) {
  const long long begin = boundary(blockIdx.x, n), end = boundary(blockIdx.x + 1, n);
  float sum = 0;
#pragma unroll 4
  for (long long i = begin + threadIdx.x; i < end; i += 256) sum += float(values[i]);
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
