// Not a transpose: a plain copy of the same bytes, 16 at a time. It shows what a transpose would
// reach if turning the matrix cost nothing.
#include "kernels/common.cuh"

template <typename T>
__global__ void transpose(const T* in, T* out, int width, int height) {
  const long long n = (long long)width * height;
  const long long first = threadIndex() * Pack<T>::size;
  if (first + Pack<T>::size <= n) {
    *reinterpret_cast<Pack<T>*>(out + first) = *reinterpret_cast<const Pack<T>*>(in + first);
  } else {
    for (long long i = first; i < n; ++i) out[i] = in[i];
  }
}
