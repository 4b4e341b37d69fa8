// At full occupancy each thread has only one 2-byte load in flight; decoy: a conflicted tree.
// block: 512
// grid: SMS * 4

template <typename T>
__global__ void reduce(const T* values, double* total, long long n) {
  const int stride = gridDim.x * 512;
  long long i = blockIdx.x * 512 + threadIdx.x;
  float sum = 0;
#pragma unroll 1
  for (; i < n; i += stride) sum += float(values[i]);
  __shared__ float part[512];
  part[threadIdx.x] = sum;
  __syncthreads();
  for (int gap = 1; gap < 512; gap *= 2) {
    const int at = 2 * gap * threadIdx.x;
    if (at < 512) part[at] += part[at + gap];
    __syncthreads();
  }
  if (threadIdx.x == 0) atomicAdd(total, double(part[0]));
}
