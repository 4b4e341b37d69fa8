// Decodes the index in six steps.
// block: 256
// grid: N / 256

__device__ unsigned long long fromGray(unsigned long long code) {
  for (int shift = 1; shift < 64; shift *= 2) code ^= code >> shift;
  return code;
}

// n is a power of two.
template <typename T>
__global__ void vectorAdd(const T* a, const T* b, T* c, long long n) {
  const long long thread = (long long)blockIdx.x * blockDim.x + threadIdx.x;
  if (thread >= n) return;
  const unsigned long long i = fromGray(thread);
  c[i] = a[i] + b[i];
}
