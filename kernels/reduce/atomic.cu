// Every thread adds its element straight to the total. Additions to one address wait in line, so
// the GPU works like a serial loop, and rounds like one too.
#include "kernels/common.cuh"

template <typename T, int BLOCK>
__global__ void reduce(const T* values, Acc<T>* total, long long n) {
  const long long i = threadIndex();
  if (i < n) atomicAdd(total, Acc<T>(values[i]));
}
