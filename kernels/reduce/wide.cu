// 16 bytes a load, and four loads on their way at once: enough in flight to fill DRAM's pipeline
// with far fewer threads.
#include "kernels/reduce/block_sum.cuh"

constexpr int IN_FLIGHT = 4;

template <typename T, int BLOCK, int PASSES>
__global__ void reduce(const T* values, double* total, long long n) {
  const Pack<T>* packs = reinterpret_cast<const Pack<T>*>(values);
  const long long packCount = n / Pack<T>::size;
  const long long first = (long long)blockIdx.x * BLOCK * IN_FLIGHT + threadIdx.x;

#pragma unroll 1
  for (int pass = 0; pass < PASSES; ++pass) {
    Acc<T> sum = 0;
    for (long long i = first; i < packCount; i += gridDim.x * BLOCK * IN_FLIGHT) {
      Pack<T> loaded[IN_FLIGHT] = {};
      for (int j = 0; j < IN_FLIGHT; ++j) {
        if (i + j * BLOCK < packCount) loaded[j] = packs[i + j * BLOCK];
      }
      for (const Pack<T>& pack : loaded) {
        for (const T value : pack.at) sum += value;
      }
    }
    const long long leftOver = packCount * Pack<T>::size + threadIndex();
    if (leftOver < n) sum += values[leftOver];

    sum = blockSum<BLOCK>(sum);
    if (threadIdx.x == 0) atomicAdd(total, double(sum) / PASSES);
  }
}
