// At full occupancy each thread waits for one 2-byte load and tests it before it starts the next.
// block: 256
// grid: SMS * 8

// A NaN in a is passed on as it is.
__global__ void __launch_bounds__(256, 8)
    vectorAdd(const __half* a, const __half* b, __half* c, int n) {
#pragma unroll 1
  for (int i = blockIdx.x * 256 + threadIdx.x; i < n; i += gridDim.x * 256) {
    __half x = a[i];
    if (!__hisnan(x)) x = x + b[i];
    c[i] = x;
  }
}
