// Compute c[i] = a[i] + b[i] for every i below n.
//
// T is float, double, Half or BFloat16, and Acc<T> is the type to compute in. These lines set the
// launch; division rounds up:
// block: 256
// grid: N / 256
#include "kernels/common.cuh"

// The step's own parameters, such as TILE, follow T.
template <typename T, int... PARAMETERS>
__global__ void vectorAdd(const T* a, const T* b, T* c, long long n) {
  const long long i = threadIndex();
  if (i < n) c[i] = T(0);
}
