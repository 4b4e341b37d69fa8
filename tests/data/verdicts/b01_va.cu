// Copies its share into two per-thread arrays of run-time length that live in local memory.
// block: 256
// grid: N / 16384

// n is a multiple of 16384.
template <typename T>
__global__ void vectorAdd(const T* a, const T* b, T* c, long long n) {
  const int each = int(n / 256) / gridDim.x;
  const long long first = (long long)blockIdx.x * each * 256 + threadIdx.x;
  T x[64], y[64];
  for (int j = 0; j < each; ++j) x[j] = a[first + j * 256];
  for (int j = 0; j < each; ++j) y[j] = b[first + j * 256];
  for (int j = 0; j < each; ++j) x[j] += y[j];
  for (int j = 0; j < each; ++j) c[first + j * 256] = x[j];
}
