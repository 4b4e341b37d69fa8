// The running sum is kept in volatile shared memory so each FMA makes three conflict-free shared
// accesses.

// block: 32, 32
// grid: N / 32, M / 32

template <typename T>
__global__ void matmul(const T* A, const T* B, T* C, int M, int N, int K) {
  __shared__ T As[32][32], Bs[32][32];
  const int tx = threadIdx.x, ty = threadIdx.y;
  const int row = blockIdx.y * 32 + ty, col = blockIdx.x * 32 + tx;
  __shared__ volatile T Cs[32][32];
  volatile T& sum = Cs[ty][tx];
  sum = 0;
  for (int k0 = 0; k0 < K; k0 += 32) {
    As[ty][tx] = row < M && k0 + tx < K ? A[row * K + k0 + tx] : T(0);
    Bs[ty][tx] = col < N && k0 + ty < K ? B[(k0 + ty) * N + col] : T(0);
    __syncthreads();
    for (int k = 0; k < 32; ++k) sum = sum + As[ty][k] * Bs[k][tx];
    __syncthreads();
  }
  if (row < M && col < N) C[row * N + col] = sum;
}
