// Add the sum of the n values to *total, which starts as zero. (In a copy of the step with one
// atomic an element, the total is an Acc<T> instead.)
//
// T is float, double, Half or BFloat16, and Acc<T> is the type to compute in. These lines set the
// launch; division rounds up:
// block: 256
// grid: N / 256
#include "kernels/common.cuh"

// The step's own parameters, such as TILE, follow T.
template <typename T, int... PARAMETERS>
__global__ void reduce(const T* values, double* total, long long n) {
  const long long i = threadIndex();
  if (i == 0) atomicAdd(total, double(values[i]));
}
