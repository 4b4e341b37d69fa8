// A fixed number of blocks strides over the whole array, summing in shared memory, so the tree runs
// once per block. Each thread waits for one load at a time: speed now depends on how many threads
// there are. PASSES above 1 repeats the work inside the kernel, to time it without launches.

// T is the data type: float, double, __half or __nv_bfloat16. Acc is the type to compute in:
// double for double, and float for the others.
template <typename T, typename Acc, int BLOCK, int PASSES>
__global__ void reduce(const T* values, double* total, long long n) {
  __shared__ Acc partial[BLOCK];
  const int tid = threadIdx.x;
  const long long first = (long long)blockIdx.x * blockDim.x + threadIdx.x;

#pragma unroll 1
  for (int pass = 0; pass < PASSES; ++pass) {
    partial[tid] = 0;
#pragma unroll 1  // Or the compiler would overlap the loads, which is the next step's idea.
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
