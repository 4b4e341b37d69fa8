// Eight loads are in flight for each thread.
// block: 512
// grid: SMS * 4

template <typename T>
__global__ void reduce(const T* values, double* total, long long n) {
  const int stride = gridDim.x * 512;
  long long i = blockIdx.x * 512 + threadIdx.x;
  float sum = 0;
  for (; i + 7LL * stride < n; i += 8LL * stride) {
    T got[8];
    for (int j = 0; j < 8; ++j) got[j] = values[i + j * stride];
    for (int j = 0; j < 8; ++j) sum += float(got[j]);
  }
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
