// Each load moves 16 bytes, as one uint4, and four loads are on their way at once. That keeps DRAM
// busy with far fewer threads.
// 用 uint4 一次读 16 字节，并同时发出 4 次读取，线程少得多也能跑满显存带宽。

constexpr int IN_FLIGHT = 4;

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
  __syncthreads();  // The next pass may overwrite ofWarp. 下一轮会覆盖 ofWarp。
  return warpSum(value);
}

// T is the data type. Acc is the type to compute in: double if T is double, and otherwise float.
// PASSES above 1 repeats the work inside the kernel, to time it without the cost of launches.
// T 是数据类型，Acc 是计算所用的类型：T 为 double 时是 double，其余为 float。
// PASSES 大于 1 时在 kernel 内部重复计算，使计时不含反复启动的开销。
template <typename T, typename Acc, int BLOCK, int PASSES>
__global__ void reduce(const T* values, double* total, long long n) {
  constexpr int WIDTH = sizeof(uint4) / sizeof(T);  // 4 floats, 2 doubles or 8 halves.
                                                    // 每 16 字节包含的元素个数。
  const uint4* wide = reinterpret_cast<const uint4*>(values);
  const long long count = n / WIDTH;
  const long long first = (long long)blockIdx.x * BLOCK * IN_FLIGHT + threadIdx.x;

#pragma unroll 1
  for (int pass = 0; pass < PASSES; ++pass) {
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
    if (threadIdx.x == 0) atomicAdd(total, double(sum) / PASSES);
  }
}

template <typename T, typename Acc, int BLOCK, int PASSES, int BLOCKS_PER_SM>
void launch(const T* values, double* total, long long n) {
  int sms;
  cudaDeviceGetAttribute(&sms, cudaDevAttrMultiProcessorCount, 0);
  const dim3 block(BLOCK);
  const dim3 grid(sms * BLOCKS_PER_SM);
  cudaMemsetAsync(total, 0, sizeof(double));
  reduce<T, Acc, BLOCK, PASSES><<<grid, block>>>(values, total, n);
}
