// The tile indices are looked up in shared memory so the conflict-free shared loads nearly double.
// block: 32, 32
// grid: N / 32, M / 32

__global__ void __launch_bounds__(1024, 2)
    matmul(const float* A, const float* B, float* C, int M, int N, int K) {
  __shared__ float As[32 * 32], Bs[32 * 32];
  const int tx = threadIdx.x, ty = threadIdx.y;
  const int row = blockIdx.y * 32 + ty, col = blockIdx.x * 32 + tx;
  __shared__ int slot[32][32];
  slot[ty][tx] = ty * 32 + tx;
  __syncthreads();
  auto at = [&](int r, int c) { return slot[r][c]; };
  float sum = 0;
  for (int k0 = 0; k0 < K; k0 += 32) {
    As[at(ty, tx)] = row < M && k0 + tx < K ? A[row * K + k0 + tx] : 0.0f;
    Bs[at(ty, tx)] = col < N && k0 + ty < K ? B[(k0 + ty) * N + col] : 0.0f;
    __syncthreads();
#pragma unroll
    for (int k = 0; k < 32; ++k) sum += As[at(ty, k)] * Bs[at(k, tx)];
    __syncthreads();
  }
  if (row < M && col < N) C[row * N + col] = sum;
}
