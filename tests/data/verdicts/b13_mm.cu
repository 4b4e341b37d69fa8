// Adds every product to C with a global atomic although no two threads share an address.
template <typename T>
__global__ void matmul(const T* A, const T* B, T* C, int M, int N, int K) {
  const int row = blockIdx.y * blockDim.y + threadIdx.y,
            col = blockIdx.x * blockDim.x + threadIdx.x;
  if (row >= M || col >= N) return;
  for (int k = 0; k < K; ++k) atomicAdd(&C[row * N + col], A[row * K + k] * B[k * N + col]);
}

template <typename T>
void launch(const T* A, const T* B, T* C, int M, int N, int K) {
  const dim3 block(32, 8);
  const dim3 grid((N + 31) / 32, (M + 7) / 8);
  cudaMemsetAsync(C, 0, sizeof(T) * M * N);
  matmul<T><<<grid, block>>>(A, B, C, M, N, K);
}
