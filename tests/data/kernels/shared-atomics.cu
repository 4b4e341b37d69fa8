// Right: a block adds into one shared float, which the compiler does with a read and a loop.
template <typename T, int BLOCK>
__global__ void reduce(const T* values, double* total, long long n) {
  __shared__ T sum;
  if (threadIdx.x == 0) sum = 0;
  __syncthreads();  // After zeroing.
  const long long i = (long long)blockIdx.x * BLOCK + threadIdx.x;
  if (i < n) atomicAdd(&sum, values[i]);
  __syncthreads();  // After adding.
  if (threadIdx.x == 0) atomicAdd(total, double(sum));
}
