// This takes two launches, as CUB does. In the first, each block writes its sum to its own place.
// The second adds those sums. Blocks cannot wait for each other, but a kernel waits for the one
// before it. There is no atomic and nothing to zero, and every run adds in the same order.
// 和 CUB 一样分两次启动：先由各 block 写出部分和，再把部分和相加。block 之间不能互相等待，
// 但后一个 kernel 会等前一个结束。不用原子操作，不用清零，每次运行的加法顺序都相同。

constexpr int IN_FLIGHT = 4;
constexpr int BLOCK = 512;

// Lane 0 gets the sum of the warp's values. A shuffle passes a register from lane to lane.
// warp 内归约，结果在 lane 0。shuffle 让各 lane 直接交换寄存器的值。
template <typename Acc>
__device__ Acc warpSum(Acc value) {
  for (int offset = 16; offset > 0; offset /= 2)
    value += __shfl_down_sync(0xffffffff, value, offset);
  return value;
}

// Thread 0 gets the sum of the block's values. Each warp sums its own, then those sums are added.
// block 内归约，结果在线程 0：先求每个 warp 的和，再把这些和相加。
template <int BLOCK, typename Acc>
__device__ Acc blockSum(Acc value) {
  __shared__ Acc ofWarp[BLOCK / 32];
  value = warpSum(value);
  if (threadIdx.x % 32 == 0) ofWarp[threadIdx.x / 32] = value;
  __syncthreads();
  value = threadIdx.x < BLOCK / 32 ? ofWarp[threadIdx.x] : 0;
  return warpSum(value);
}

// T is the data type. Acc is the type to compute in: double if T is double, and otherwise float.
// T 是数据类型，Acc 是计算所用的类型：T 为 double 时是 double，其余为 float。
template <typename T, typename Acc>
__global__ void sumBlocks(const T* values, double* partial, long long n) {
  constexpr int WIDTH = sizeof(uint4) / sizeof(T);  // 4 floats, 2 doubles or 8 halves.
                                                    // 每 16 字节包含的元素个数。
  const uint4* wide = reinterpret_cast<const uint4*>(values);
  const long long count = n / WIDTH;
  const long long first = (long long)blockIdx.x * BLOCK * IN_FLIGHT + threadIdx.x;

  Acc sum = 0;
  for (long long i = first; i < count; i += gridDim.x * BLOCK * IN_FLIGHT) {
    // All the loads start before the first value is used. 先发出全部读取，再使用数据。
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
  // The last few elements do not fill a uint4. 末尾凑不满一个 uint4 的元素单独处理。
  const long long leftOver = count * WIDTH + blockIdx.x * BLOCK + threadIdx.x;
  if (leftOver < n) sum += Acc(values[leftOver]);

  sum = blockSum<BLOCK>(sum);
  if (threadIdx.x == 0) partial[blockIdx.x] = sum;
}

// This kernel runs as a single block. 这个 kernel 只用一个 block。
__global__ void sumPartials(const double* partial, double* total, int count) {
  double sum = 0;
  for (int i = threadIdx.x; i < count; i += BLOCK) sum += partial[i];
  sum = blockSum<BLOCK>(sum);
  if (threadIdx.x == 0) *total = sum;
}

// `partial` has room for 65,536 sums. partial 最多可存 65,536 个部分和。
template <typename T, typename Acc, int BLOCKS_PER_SM>
void launch(const T* values, double* total, long long n, double* partial) {
  int sms;
  cudaDeviceGetAttribute(&sms, cudaDevAttrMultiProcessorCount, 0);
  const long long perBlock = BLOCK * IN_FLIGHT * sizeof(uint4) / sizeof(T);
  const int blocks = min((n + perBlock - 1) / perBlock, (long long)sms * BLOCKS_PER_SM);
  sumBlocks<T, Acc><<<blocks, BLOCK>>>(values, partial, n);
  sumPartials<<<1, BLOCK>>>(partial, total, blocks);
}
