// Decodes a Gray-code index one bit at a time with hundreds of integer instructions for each add.
// block: 256
// grid: N / 256

__device__ unsigned long long fromGray(unsigned long long code) {
  unsigned long long plain = 0, bit = 0;
  for (int at = 63; at >= 0; --at) {
    bit ^= (code >> at) & 1;
    plain |= bit << at;
  }
  return plain;
}

// n is a power of two.
template <typename T>
__global__ void vectorAdd(const T* a, const T* b, T* c, long long n) {
  const long long thread = (long long)blockIdx.x * blockDim.x + threadIdx.x;
  if (thread >= n) return;
  const unsigned long long i = fromGray(thread);
  c[i] = a[i] + b[i];
}
