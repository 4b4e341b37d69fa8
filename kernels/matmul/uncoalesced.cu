// C (M x N) = A (M x K) * B (K x N), with one element of C per thread, mapped the wrong way round:
// neighbouring threads take neighbouring rows, so a warp's loads from A lie a whole row apart.

// T is the data type: float, double, __half or __nv_bfloat16. Acc is the type to compute in:
// double for double, and float for the others.
template <typename T, typename Acc>
__global__ void matmul(const T* A, const T* B, T* C, int M, int N, int K) {
  const long long row = blockIdx.x * blockDim.x + threadIdx.x;
  const long long col = blockIdx.y * blockDim.y + threadIdx.y;
  if (row >= M || col >= N) return;

  Acc sum = 0;
  for (int k = 0; k < K; ++k) sum += Acc(A[row * K + k]) * Acc(B[(long long)k * N + col]);
  C[row * N + col] = T(sum);
}

template <typename T, typename Acc>
void launch(const T* A, const T* B, T* C, int M, int N, int K) {
  const dim3 block(16, 16);
  const dim3 grid((M + block.x - 1) / block.x, (N + block.y - 1) / block.y);
  matmul<T, Acc><<<grid, block>>>(A, B, C, M, N, K);
}
