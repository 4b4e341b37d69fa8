// Each thread moves one element. A warp reads along a row of the input, which is coalesced, but it
// writes down a column of the output, which touches a separate 32-byte sector for every element.
// 每个线程搬一个元素。按行读是合并访存；按列写则不是，每个元素都落在不同的 sector（32 字节）里。

// T is the data type: float, double, __half or __nv_bfloat16. T 是数据类型。
template <typename T>
__global__ void transpose(const T* in, T* out, int width, int height) {
  const long long row = blockIdx.y * blockDim.y + threadIdx.y;
  const long long col = blockIdx.x * blockDim.x + threadIdx.x;
  if (row < height && col < width) out[col * height + row] = in[row * width + col];
}

template <typename T>
void launch(const T* in, T* out, int width, int height) {
  const dim3 block(32, 8);
  const dim3 grid((width + block.x - 1) / block.x, (height + block.y - 1) / block.y);
  transpose<T><<<grid, block>>>(in, out, width, height);
}
