// The running sum stays in a register, and warp shuffles replace the tree. With no store in the
// loop, a thread can ask for several elements before it needs the first.
// 在寄存器中累加，用 warp shuffle 代替树形归约。循环里没有写操作，线程可以连续发出多次读取。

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
  const long long first = (long long)blockIdx.x * blockDim.x + threadIdx.x;
  const long long threads = gridDim.x * BLOCK;

#pragma unroll 1
  for (int pass = 0; pass < PASSES; ++pass) {
    Acc sum = 0;
#pragma unroll 4
    for (long long i = first; i < n; i += threads) sum += Acc(values[i]);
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
