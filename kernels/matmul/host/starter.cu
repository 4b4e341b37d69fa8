// Compute C = A * B, where A is M x K, B is K x N and C is M x N, all stored row by row.
// 请计算 C = A * B。A 为 M x K，B 为 K x N，C 为 M x N，均按行存储。

// T is the data type: float, double, __half or __nv_bfloat16. Acc is the type to compute in:
// double if T is double, and otherwise float.
// T 是数据类型，Acc 是计算所用的类型：T 为 double 时是 double，其余为 float。
template <typename T, typename Acc>
__global__ void matmul(const T* A, const T* B, T* C, int M, int N, int K) {
  const long long row = blockIdx.y * blockDim.y + threadIdx.y;
  const long long col = blockIdx.x * blockDim.x + threadIdx.x;
  if (row >= M || col >= N) return;

  Acc sum = 0;
  C[row * N + col] = T(sum);
}

// Roofline Lab reads this function to learn how to launch the kernel.
// Roofline Lab 从这个函数读出 kernel 的启动配置。
template <typename T, typename Acc>
void launch(const T* A, const T* B, T* C, int M, int N, int K) {
  const dim3 block(16, 16);
  const dim3 grid((N + block.x - 1) / block.x, (M + block.y - 1) / block.y);
  matmul<T, Acc><<<grid, block>>>(A, B, C, M, N, K);
}
