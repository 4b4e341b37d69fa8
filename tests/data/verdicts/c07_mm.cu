// Every multiply-add is a call to a __noinline__ function with its moves and jumps; decoy: two-way
// conflicts on the stores of the A tile.

// block: 16, 16
// grid: N / 64, M / 64

__device__ __noinline__ float multiplyAdd(float a, float b, float c) {
  return a * b + c;
}

__global__ void matmul(const float* A, const float* B, float* C, int M, int N, int K) {
  __shared__ __align__(16) float As[16][68], Bs[16][64];
  const int tx = threadIdx.x, ty = threadIdx.y, tid = ty * 16 + tx;
  const int top = blockIdx.y * 64, left = blockIdx.x * 64;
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
        for (int j = 0; j < 4; ++j) sum[i][j] = multiplyAdd(a[i], b[j], sum[i][j]);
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
