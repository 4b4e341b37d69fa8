// For a short array, each launch and each memset costs more than the sum itself. So this has one
// launch and no memset: each block writes its sum, and whichever finishes last adds those sums.
// The grid is no larger than the array needs, and a single block writes the total directly.

constexpr int BLOCK = 512, IN_FLIGHT = 4;

// How many blocks have written their sums. The last one leaves it at zero for the next launch.
__device__ unsigned finished = 0;

// Thread 0 gets the sum of the block's values.
template <typename Acc>
__device__ Acc blockSum(Acc value) {
  __shared__ Acc ofWarp[BLOCK / 32];
  for (int offset = 16; offset > 0; offset /= 2)
    value += __shfl_down_sync(0xffffffff, value, offset);
  if (threadIdx.x % 32 == 0) ofWarp[threadIdx.x / 32] = value;
  __syncthreads();
  if (threadIdx.x >= 32) return 0;
  value = threadIdx.x < BLOCK / 32 ? ofWarp[threadIdx.x] : 0;
  for (int offset = BLOCK / 64; offset > 0; offset /= 2)
    value += __shfl_down_sync(0xffffffff, value, offset);
  return value;
}

// T is the data type. Acc is the type to compute in: double if T is double, and otherwise float.
template <typename T, typename Acc>
__global__ void __launch_bounds__(BLOCK)
    reduce(const T* values, double* total, long long n, double* partial) {
  constexpr int WIDTH = sizeof(uint4) / sizeof(T);
  const uint4* wide = reinterpret_cast<const uint4*>(values);
  const long long count = n / WIDTH, leftOver = count * WIDTH + blockIdx.x * BLOCK + threadIdx.x;
  const T last = leftOver < n ? values[leftOver] : T(0.0F);
  Acc sum = 0;
  for (long long i = (long long)blockIdx.x * BLOCK * IN_FLIGHT + threadIdx.x; i < count;
       i += gridDim.x * BLOCK * IN_FLIGHT) {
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
  sum = blockSum(sum + Acc(last));
  if (gridDim.x == 1) {
    if (threadIdx.x == 0) *total = sum;
    return;
  }

  bool isLast = false;
  if (threadIdx.x == 0) {
    partial[blockIdx.x] = sum;
    __threadfence();  // Whoever sees the count must see the sum too.
    isLast = atomicInc(&finished, gridDim.x - 1) == gridDim.x - 1;
  }
  if (!__syncthreads_or(isLast)) return;
  __threadfence();
  double all = 0;
  for (int i = threadIdx.x; i < gridDim.x; i += BLOCK) all += __ldcg(partial + i);
  all = blockSum(all);
  if (threadIdx.x == 0) *total = all;
}

template <typename T, typename Acc>
void launch(const T* values, double* total, long long n, double* partial) {
  int sms;
  cudaDeviceGetAttribute(&sms, cudaDevAttrMultiProcessorCount, 0);
  const int perTurn = BLOCK * IN_FLIGHT * sizeof(uint4) / sizeof(T);
  const dim3 grid(min((n + perTurn - 1) / perTurn, 4LL * sms));
  reduce<T, Acc><<<grid, BLOCK>>>(values, total, n, partial);
}
