// Each thread starts sixteen loads before it tests any.
// block: 256
// grid: SMS * 8

// A NaN in a is passed on as it is.
__global__ void __launch_bounds__(256, 8)
    vectorAdd(const __half* a, const __half* b, __half* c, int n) {
#pragma unroll 1
  for (int i = blockIdx.x * 2048 + threadIdx.x; i < n; i += gridDim.x * 2048) {
    const __half *pa = a + i, *pb = b + i;
    __half* pc = c + i;
    if (i + 7 * 256 < n) {
      __half x[8], y[8];
      for (int j = 0; j < 8; ++j) x[j] = pa[256 * j], y[j] = pb[256 * j];
      for (int j = 0; j < 8; ++j) {
        const __half sum = x[j] + y[j];
        pc[256 * j] = __hisnan(x[j]) ? x[j] : sum;
      }
    } else {
#pragma unroll 1
      for (int j = 0; i + j < n; j += 256) pc[j] = __hisnan(pa[j]) ? pa[j] : pa[j] + pb[j];
    }
  }
}
