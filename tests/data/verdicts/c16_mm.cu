// The 33 blocks on the ragged edge take a slow path and run long after the other 256 have finished;
// decoy: two-way conflicts on the stores of the A tile.

// block: 16, 16
// grid: N / 64, M / 64

__global__ void matmul(const float* A, const float* B, float* C, int M, int N, int K) {
  __shared__ __align__(16) float As[16][68], Bs[16][64];
  const int tx = threadIdx.x, ty = threadIdx.y, tid = ty * 16 + tx;
  const int top = blockIdx.y * 64, left = blockIdx.x * 64;
  if (top + 64 > M || left + 64 > N) {
    for (int r = top + ty; r < min(M, top + 64); r += 16) {
      for (int c = left + tx; c < min(N, left + 64); c += 16) {
        float dot = 0;
#pragma unroll 4
        for (int k = 0; k < K; ++k) dot += A[r * K + k] * B[k * N + c];
        C[r * N + c] = dot;
      }
    }
    return;
  }
  float sum[4][4] = {};
  for (int k0 = 0; k0 < K; k0 += 16) {
    for (int j = 0; j < 4; ++j) {
      const int r = top + ty + 16 * j, k = k0 + tid / 64 + 4 * j, c = left + tid % 64;
      As[tx][ty + 16 * j] = r < M && k0 + tx < K ? A[r * K + k0 + tx] : 0.0f;
      Bs[k - k0][tid % 64] = k < K && c < N ? B[k * N + c] : 0.0f;
    }
    __syncthreads();
#pragma unroll
    for (int k = 0; k < 16; ++k) {
      float a[4], b[4];
      for (int i = 0; i < 4; ++i) a[i] = As[k][ty * 4 + i], b[i] = Bs[k][tx * 4 + i];
#pragma unroll
      for (int i = 0; i < 4; ++i) {
#pragma unroll
        for (int j = 0; j < 4; ++j) sum[i][j] += a[i] * b[j];
      }
    }
    __syncthreads();
  }
  for (int i = 0; i < 4; ++i) {
    for (int j = 0; j < 4; ++j) {
      const int r = top + ty * 4 + i, c = left + tx * 4 + j;
      if (r < M && c < N) C[r * N + c] = sum[i][j];
    }
  }
}
