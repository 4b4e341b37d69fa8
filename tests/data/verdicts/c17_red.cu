// The second launch is one thread that adds 58594 partial sums alone; decoy: the first launch
// streams from DRAM.

// Thread 0 gets the block's sum.
__device__ double blockSum(double v) {
  __shared__ double warps[32];
  for (int s = 16; s > 0; s /= 2) v += __shfl_down_sync(0xffffffff, v, s);
  if (threadIdx.x % 32 == 0) warps[threadIdx.x / 32] = v;
  __syncthreads();
  v = threadIdx.x < blockDim.x / 32 ? warps[threadIdx.x] : 0.0;
  for (int s = 16; s > 0; s /= 2) v += __shfl_down_sync(0xffffffff, v, s);
  return v;
}

__global__ void sumBlocks(const float* values, double* partial, long long n) {
  float sum = 0;
  for (int j = 0; j < 8; ++j) {
    const long long i = blockIdx.x * 1024LL + j * 128 + threadIdx.x;
    sum += i < n ? values[i] : 0.0f;
  }
  const double all = blockSum(sum);
  if (threadIdx.x == 0) partial[blockIdx.x] = all;
}

__global__ void finish(const double* partial, double* total, int count) {
  double sum = 0;
  for (int i = 0; i < count; ++i) sum += partial[i];
  *total = sum;
}

// n may be up to 2^26.
void launch(const float* values, double* total, long long n, double* partial) {
  const int blocks = (n + 1023) / 1024;
  sumBlocks<<<blocks, 128>>>(values, partial, n);
  finish<<<1, 1>>>(partial, total, blocks);
}
