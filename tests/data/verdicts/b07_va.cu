// The bulk goes in whole pages and one thread of the last block adds the 30784 elements left over;
// decoy: the bulk runs at the rate of DRAM.

// block: 256
// grid: N / 1024

#define PAGE 65536

// For fp32.
template <typename T>
__global__ void vectorAdd(const T* a, const T* b, T* c, long long n) {
  const long long bulk = n / PAGE * PAGE;
  const long long thread = (long long)blockIdx.x * blockDim.x + threadIdx.x;
  if (thread * 4 < bulk) {
    const float4 x = ((const float4*)a)[thread], y = ((const float4*)b)[thread];
    ((float4*)c)[thread] = make_float4(x.x + y.x, x.y + y.y, x.z + y.z, x.w + y.w);
  }
  if (blockIdx.x == gridDim.x - 1 && threadIdx.x == 0) {
    for (long long i = bulk; i < n; ++i) c[i] = a[i] + b[i];
  }
}
