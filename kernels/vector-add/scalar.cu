// c = a + b, with one element per thread. Neighbouring threads read neighbouring elements, so the
// 32 loads of a warp are coalesced: they merge into one request for neighbouring bytes.
// 每个线程处理一个元素。相邻线程读相邻元素，一个 warp 的 32 次读取合并为一次请求（合并访存）。

// T is the data type: float, double, __half or __nv_bfloat16. T 是数据类型。
template <typename T>
__global__ void vectorAdd(const T* a, const T* b, T* c, long long n) {
  // The index is the number of threads in earlier blocks, plus this thread's place in its block.
  // 线程索引 = 前面所有 block 的线程数 + 本线程在 block 内的编号。
  const long long i = (long long)blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) c[i] = a[i] + b[i];  // The last block may reach past the end. 防止越界。
}

template <typename T>
void launch(const T* a, const T* b, T* c, long long n) {
  const dim3 block(256);
  const dim3 grid((n + block.x - 1) / block.x);
  vectorAdd<T><<<grid, block>>>(a, b, c, n);
}
