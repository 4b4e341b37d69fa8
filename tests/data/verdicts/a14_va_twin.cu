// Asks only for the shared memory that it uses.
// block: 256
// grid: N / 256
// shared: 512 * BYTES

template <typename T>
__global__ void vectorAdd(const T* a, const T* b, T* c, long long n) {
  extern __shared__ __align__(16) unsigned char pool[];
  T* fromA = reinterpret_cast<T*>(pool);
  T* fromB = fromA + blockDim.x;
  const long long i = (long long)blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) {
    const T x = a[i], y = b[i];
    fromA[threadIdx.x] = x;
    fromB[threadIdx.x] = y;
  }
  __syncthreads();
  if (i < n) c[i] = fromA[threadIdx.x] + fromB[threadIdx.x];
}
