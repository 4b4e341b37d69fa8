// Works four at a time so the arrays stay in registers.
// block: 256
// grid: N / 16384

// n is a multiple of 16384.
template <typename T>
__global__ void vectorAdd(const T* a, const T* b, T* c, long long n) {
  const int each = int(n / 256) / gridDim.x;
  const long long first = (long long)blockIdx.x * each * 256 + threadIdx.x;
  for (int done = 0; done < each; done += 4) {
    T x[4], y[4];
    for (int j = 0; j < 4; ++j) x[j] = a[first + (done + j) * 256];
    for (int j = 0; j < 4; ++j) y[j] = b[first + (done + j) * 256];
    for (int j = 0; j < 4; ++j) c[first + (done + j) * 256] = x[j] + y[j];
  }
}
