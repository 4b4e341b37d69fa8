// A small C with a long K gives only nine blocks of 32 x 32; decoy: those nine are busy with shared
// loads.

// block: SIDE, SIDE
// grid: N / SIDE, M / SIDE

#define SIDE 32
#define DEPTH 128

__global__ void __launch_bounds__(SIDE* SIDE)
    matmul(const float* A, const float* B, float* C, int M, int N, int K) {
  __shared__ __align__(16) float As[SIDE][DEPTH + 8], Bs[DEPTH][SIDE];
  const int tx = threadIdx.x, ty = threadIdx.y;
  const int row = blockIdx.y * SIDE + ty, col = blockIdx.x * SIDE + tx;
  float sum = 0;
  for (int k0 = 0; k0 < K; k0 += DEPTH) {
#pragma unroll
    for (int j = 0; j < DEPTH; j += SIDE) {
      As[ty][j + tx] = row < M && k0 + j + tx < K ? A[row * K + k0 + j + tx] : 0.0f;
      Bs[j + ty][tx] = col < N && k0 + j + ty < K ? B[(k0 + j + ty) * N + col] : 0.0f;
    }
    __syncthreads();
#pragma unroll
    for (int k = 0; k < DEPTH; ++k) sum += As[ty][k] * Bs[k][tx];
    __syncthreads();
  }
  if (row < M && col < N) C[row * N + col] = sum;
}
