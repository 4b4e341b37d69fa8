// Hashes whole runs of 256 elements.
// block: 256
// grid: N / 256

// n is a multiple of 256 but not of the prime 7919, so every element is visited once.
template <typename T>
__global__ void vectorAdd(const T* a, const T* b, T* c, long long n) {
  const long long thread = (long long)blockIdx.x * blockDim.x + threadIdx.x;
  if (thread >= n) return;
  const long long i = blockIdx.x * 256LL * 7919 % n + threadIdx.x;
  c[i] = a[i] + b[i];
}
