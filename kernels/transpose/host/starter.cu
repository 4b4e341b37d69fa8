// Compute out[col][row] = in[row][col], where `in` has `height` rows of `width` elements. (In a
// copy of the step that only copies, compute out[row][col] = in[row][col] instead.)
// 请转置 height 行、width 列的矩阵 in。（如果修改的是“直接拷贝”那一步，则原样拷贝。）

// T is the data type: float, double, __half or __nv_bfloat16. T 是数据类型。
template <typename T>
__global__ void transpose(const T* in, T* out, int width, int height) {
  const long long row = blockIdx.y * blockDim.y + threadIdx.y;
  const long long col = blockIdx.x * blockDim.x + threadIdx.x;
  if (row < height && col < width) out[row * width + col] = T(0);
}

// Roofline Lab reads this function to learn how to launch the kernel.
// Roofline Lab 从这个函数读出 kernel 的启动配置。
template <typename T>
void launch(const T* in, T* out, int width, int height) {
  const dim3 block(32, 8);
  const dim3 grid((width + block.x - 1) / block.x, (height + block.y - 1) / block.y);
  transpose<T><<<grid, block>>>(in, out, width, height);
}
