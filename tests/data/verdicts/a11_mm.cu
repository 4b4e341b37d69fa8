// Each thread keeps 16 x 4 double sums and the FP64 pipe is the limit; two full waves.
// block: 32, 8
// grid: N / 128, M / 128

// M and N are multiples of 128, and K of 8.
template <typename T>
__global__ void __launch_bounds__(256) matmul(const T* A, const T* B, T* C, int M, int N, int K) {
  __shared__ __align__(16) T As[2][8][130], Bs[2][8][128];
  const int lane = threadIdx.x, warp = threadIdx.y;
  const int ak = lane % 8, ar = warp * 4 + lane / 8;
  A += (blockIdx.y * 128 + ar) * K + ak;
  B += warp * N + blockIdx.x * 128 + lane;
  T sum[16][4] = {}, comingA[4], comingB[4];
#pragma unroll
  for (int j = 0; j < 4; ++j) comingA[j] = A[32 * j * K], comingB[j] = B[32 * j];
  for (int k0 = 0, page = 0; k0 < K; k0 += 8, page ^= 1) {
#pragma unroll
    for (int j = 0; j < 4; ++j) {
      As[page][ak][ar + 32 * j] = comingA[j];
      Bs[page][warp][lane + 32 * j] = comingB[j];
    }
    __syncthreads();
    const int next = min(k0 + 8, K - 8);
#pragma unroll
    for (int j = 0; j < 4; ++j)
      comingA[j] = A[32 * j * K + next], comingB[j] = B[next * N + 32 * j];
#pragma unroll
    for (int k = 0; k < 8; ++k) {
#pragma unroll
      for (int i = 0; i < 16; ++i) {
#pragma unroll
        for (int j = 0; j < 4; ++j)
          sum[i][j] += As[page][k][warp * 16 + i] * Bs[page][k][lane + 32 * j];
      }
    }
  }
  C += (blockIdx.y * 128 + warp * 16) * N + blockIdx.x * 128 + lane;
#pragma unroll
  for (int i = 0; i < 16; ++i) {
#pragma unroll
    for (int j = 0; j < 4; ++j) C[i * N + 32 * j] = sum[i][j];
  }
}
