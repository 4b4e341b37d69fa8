// Two launches, as in CUB. In the first, each block writes its sum to a place of its own. The
// second adds those. Blocks cannot wait for each other, but a kernel waits for the one before it.
// There is no atomic and nothing to zero, and the order of the additions is the same in every run.

constexpr int IN_FLIGHT = 4;
constexpr int BLOCK = 512;

// Lane 0 gets the sum of the warp's values. A shuffle passes a register from lane to lane.
template <typename Acc>
__device__ Acc warpSum(Acc value) {
  for (int offset = 16; offset > 0; offset /= 2)
    value += __shfl_down_sync(0xffffffff, value, offset);
  return value;
}

// Thread 0 gets the sum of the block's values: each warp's sum first, then the sum of those.
template <int BLOCK, typename Acc>
__device__ Acc blockSum(Acc value) {
  __shared__ Acc ofWarp[BLOCK / 32];
  value = warpSum(value);
  if (threadIdx.x % 32 == 0) ofWarp[threadIdx.x / 32] = value;
  __syncthreads();
  value = threadIdx.x < BLOCK / 32 ? ofWarp[threadIdx.x] : 0;
  return warpSum(value);
}

// T is the data type: float, double, __half or __nv_bfloat16. Acc is the type to compute in:
// double for double, and float for the others.
template <typename T, typename Acc>
__global__ void sumBlocks(const T* values, double* partial, long long n) {
  constexpr int WIDTH = sizeof(uint4) / sizeof(T);  // 4 floats, 2 doubles or 8 halves.
  const uint4* wide = reinterpret_cast<const uint4*>(values);
  const long long count = n / WIDTH;
  const long long first = (long long)blockIdx.x * BLOCK * IN_FLIGHT + threadIdx.x;

  Acc sum = 0;
  for (long long i = first; i < count; i += gridDim.x * BLOCK * IN_FLIGHT) {
    // All the loads start before the first value is used.
    uint4 loaded[IN_FLIGHT] = {};
    for (int j = 0; j < IN_FLIGHT; ++j) {
      if (i + j * BLOCK < count) loaded[j] = wide[i + j * BLOCK];
    }
    for (int j = 0; j < IN_FLIGHT; ++j) {
      T elements[WIDTH];
      memcpy(elements, &loaded[j], sizeof(uint4));
      for (const T element : elements) sum += Acc(element);
    }
  }
  // The last few elements do not fill a uint4.
  const long long leftOver = count * WIDTH + blockIdx.x * BLOCK + threadIdx.x;
  if (leftOver < n) sum += Acc(values[leftOver]);

  sum = blockSum<BLOCK>(sum);
  if (threadIdx.x == 0) partial[blockIdx.x] = sum;
}

// For one block.
__global__ void sumPartials(const double* partial, double* total, int count) {
  double sum = 0;
  for (int i = threadIdx.x; i < count; i += BLOCK) sum += partial[i];
  sum = blockSum<BLOCK>(sum);
  if (threadIdx.x == 0) *total = sum;
}

// `partial` has room for 65,536 sums.
template <typename T, typename Acc, int BLOCKS_PER_SM>
void launch(const T* values, double* total, long long n, double* partial) {
  int sms;
  cudaDeviceGetAttribute(&sms, cudaDevAttrMultiProcessorCount, 0);
  const long long perBlock = BLOCK * IN_FLIGHT * sizeof(uint4) / sizeof(T);
  const int blocks = min((n + perBlock - 1) / perBlock, (long long)sms * BLOCKS_PER_SM);
  sumBlocks<T, Acc><<<blocks, BLOCK>>>(values, partial, n);
  sumPartials<<<1, BLOCK>>>(partial, total, blocks);
}
