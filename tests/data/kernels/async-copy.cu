// Right: each thread adds the pair that a thread of another warp has copied.
#include <cuda_pipeline.h>

__global__ void vectorAdd(const float* a, const float* b, float* c, long long n) {
  __shared__ float left[256], right[256];
  const long long first = blockIdx.x * 256LL;
  const int me = threadIdx.x, other = 255 - me;
  if (first + me < n) {
    __pipeline_memcpy_async(left + me, a + first + me, 4);
    __pipeline_memcpy_async(right + me, b + first + me, 4);
  }
  __pipeline_commit();
  __pipeline_wait_prior(0);
  __syncthreads();
  if (first + other < n) c[first + other] = left[other] + right[other];
}
