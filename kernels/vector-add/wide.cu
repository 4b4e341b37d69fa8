// 16 bytes a load (a float4, for fp32). Each thread has more bytes on their way at once, which is
// what it takes to keep DRAM busy.
#include "kernels/common.cuh"

template <typename T>
__global__ void vectorAdd(const T* a, const T* b, T* c, long long n) {
  const long long first = threadIndex() * Pack<T>::size;
  if (first + Pack<T>::size <= n) {
    const Pack<T> x = *reinterpret_cast<const Pack<T>*>(a + first);
    const Pack<T> y = *reinterpret_cast<const Pack<T>*>(b + first);
    Pack<T> sum;
    for (int i = 0; i < Pack<T>::size; ++i) sum.at[i] = T(x.at[i] + y.at[i]);
    *reinterpret_cast<Pack<T>*>(c + first) = sum;
  } else {
    for (long long i = first; i < n; ++i) c[i] = T(a[i] + b[i]);
  }
}
