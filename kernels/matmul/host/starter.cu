// Compute C = A * B, where A is M x K, B is K x N and C is M x N, all stored row by row.

// T is the data type: float, double, __half or __nv_bfloat16. Acc is the type to compute in:
// double for double, and float for the others.
template <typename T, typename Acc>
__global__ void matmul(const T* A, const T* B, T* C, int M, int N, int K) {
  const long long row = blockIdx.y * blockDim.y + threadIdx.y;
  const long long col = blockIdx.x * blockDim.x + threadIdx.x;
  if (row >= M || col >= N) return;

  Acc sum = 0;
  C[row * N + col] = T(sum);
}

// Roofline Lab reads this function to learn how to launch the kernel.
template <typename T, typename Acc>
void launch(const T* A, const T* B, T* C, int M, int N, int K) {
  const dim3 block(16, 16);
  const dim3 grid((N + block.x - 1) / block.x, (M + block.y - 1) / block.y);
  matmul<T, Acc><<<grid, block>>>(A, B, C, M, N, K);
}
