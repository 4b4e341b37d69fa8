// Keeps a mean by dividing every product by K in float; decoy: two-way conflicts on the stores of
// the A tile.

// block: 16, 16
// grid: N / 64, M / 64

// M and N are multiples of 64, and K of 16.
template <typename T>
__global__ void matmul(const T* A, const T* B, T* C, int M, int N, int K) {
  __shared__ float As[16][68], Bs[16][64];
  const int tx = threadIdx.x, ty = threadIdx.y;
  const int top = blockIdx.y * 64, left = blockIdx.x * 64;
  const float count = K;
  float sum[4][4] = {};
  for (int k0 = 0; k0 < K; k0 += 16) {
    for (int r = 0; r < 64; r += 16) {
      As[tx][ty + r] = A[(top + ty + r) * K + k0 + tx];
      Bs[ty][tx + r] = B[(k0 + ty) * N + left + tx + r];
    }
    __syncthreads();
#pragma unroll 4
    for (int k = 0; k < 16; ++k) {
      float a[4], b[4];
#pragma unroll
      for (int i = 0; i < 4; ++i) a[i] = As[k][ty * 4 + i], b[i] = Bs[k][tx + 16 * i];
#pragma unroll
      for (int i = 0; i < 4; ++i) {
#pragma unroll
        for (int j = 0; j < 4; ++j) sum[i][j] += a[i] * b[j] / count;
      }
    }
    __syncthreads();
  }
#pragma unroll
  for (int i = 0; i < 4; ++i) {
#pragma unroll
    for (int j = 0; j < 4; ++j)
      C[(top + ty * 4 + i) * N + left + tx + 16 * j] = T(sum[i][j] * count);
  }
}
