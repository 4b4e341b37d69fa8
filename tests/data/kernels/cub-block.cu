// Right: CUB's block load and block sum, which share their memory, and some of libcu++.
// block: 128
// grid: N / (128 * 4)
#include <cub/block/block_load.cuh>
#include <cub/block/block_reduce.cuh>
#include <cuda/atomic>
#include <cuda/std/type_traits>

template <typename T>
__global__ void reduce(const T* __restrict__ values, double* total, size_t n) {
  static_assert(cuda::std::is_floating_point_v<T>);
  using Load = cub::BlockLoad<T, 128, 4, cub::BLOCK_LOAD_WARP_TRANSPOSE>;
  using Sum = cub::BlockReduce<T, 128>;
  __shared__ union {
    typename Load::TempStorage load;
    typename Sum::TempStorage sum;
  } storage;
  const size_t first = blockIdx.x * 512UL;
  T mine[4];
  Load(storage.load).Load(values + first, mine, int(min(n - first, 512UL)), T(0));
  __syncthreads();
  const T sum = Sum(storage.sum).Sum(mine);
  if (threadIdx.x == 0) cuda::atomic_ref<double, cuda::thread_scope_device>(*total) += sum;
}
