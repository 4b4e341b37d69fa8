// A fixed number of blocks loops over the whole array and sums in shared memory, so the tree runs
// once per block. Each thread waits for one load at a time, so the speed depends on the number of
// threads. PASSES above 1 repeats the work inside the kernel, to time it without launches.
// grid-stride 循环：block 数固定，每个 block 只做一次树形归约。每个线程同一时刻只等一次读取，
// 所以速度取决于线程总数。PASSES 大于 1 时在 kernel 内部重复计算，使计时不含反复启动的开销。

// T is the data type. Acc is the type to compute in: double if T is double, and otherwise float.
// T 是数据类型，Acc 是计算所用的类型：T 为 double 时是 double，其余为 float。
template <typename T, typename Acc, int BLOCK, int PASSES>
__global__ void reduce(const T* values, double* total, long long n) {
  __shared__ Acc partial[BLOCK];
  const int tid = threadIdx.x;
  const long long first = (long long)blockIdx.x * blockDim.x + threadIdx.x;

#pragma unroll 1
  for (int pass = 0; pass < PASSES; ++pass) {
    partial[tid] = 0;
#pragma unroll 1  // Unrolling would overlap the loads, as the next step does. 展开留到下一步。
    for (long long i = first; i < n; i += gridDim.x * BLOCK) partial[tid] += Acc(values[i]);
    __syncthreads();

    for (int stride = BLOCK / 2; stride > 0; stride /= 2) {
      if (tid < stride) partial[tid] += partial[tid + stride];
      __syncthreads();
    }
    if (tid == 0) atomicAdd(total, double(partial[0]) / PASSES);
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
