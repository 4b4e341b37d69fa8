// One element a thread. Neighbouring threads touch neighbouring elements, so the 32 loads of a
// warp merge into one transaction.
#include "kernels/common.cuh"

template <typename T>
__global__ void vectorAdd(const T* a, const T* b, T* c, long long n) {
  const long long i = threadIndex();
  if (i < n) c[i] = T(a[i] + b[i]);
}
