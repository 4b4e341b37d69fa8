// A right sum: reduce/sequential rewritten as a grid-stride loop with one block for each SM.
// grid: SMS
template <typename T, int BLOCK>
__global__ void reduce(const T* values, double* total, long long n) {
  __shared__ T cell[BLOCK];
  T sum = 0;
  for (long long i = blockIdx.x * BLOCK + threadIdx.x; i < n; i += gridDim.x * BLOCK)
    sum += values[i];
  cell[threadIdx.x] = sum;
  for (int half = BLOCK / 2; half > 0; half /= 2) {
    __syncthreads();
    if (threadIdx.x < half) cell[threadIdx.x] += cell[threadIdx.x + half];
  }
  if (threadIdx.x == 0) atomicAdd(total, double(cell[0]));
}
