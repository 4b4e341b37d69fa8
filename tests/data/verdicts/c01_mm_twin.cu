// Keeps only the two barriers that each tile needs.
// block: 32, 32
// grid: N / 32, M / 32

__global__ void __launch_bounds__(1024, 2)
    matmul(const float* A, const float* B, float* C, int M, int N, int K) {
  __shared__ float As[32][32], Bs[32][32];
  const int tx = threadIdx.x, ty = threadIdx.y;
  const int row = blockIdx.y * 32 + ty, col = blockIdx.x * 32 + tx;
  float sum = 0;
  for (int k0 = 0; k0 < K; k0 += 32) {
    As[ty][tx] = row < M && k0 + tx < K ? A[row * K + k0 + tx] : 0.0f;
    Bs[ty][tx] = col < N && k0 + ty < K ? B[(k0 + ty) * N + col] : 0.0f;
    __syncthreads();
#pragma unroll
    for (int k = 0; k < 32; ++k) {
      const float a = As[ty][k], b = Bs[k][tx];
      sum += a * b;
    }
    __syncthreads();
  }
  if (row < M && col < N) C[row * N + col] = sum;
}
