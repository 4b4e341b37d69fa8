// Compensated summation spends four float instructions on each useful multiply-add; decoy: low
// occupancy.

// block: 16, 16
// grid: N / SIDE, M / SIDE
#define EACH 4
#define SIDE 64

template <typename T>
__global__ void matmul(const T* A, const T* B, T* C, int M, int N, int K) {
  __shared__ T left[SIDE][16], right[16][SIDE];
  const int tx = threadIdx.x, ty = threadIdx.y;
  const int row = blockIdx.y * SIDE + ty, col = blockIdx.x * SIDE + tx;
  T sum[EACH][EACH] = {}, lost[EACH][EACH] = {};
  for (int base = 0; base < K; base += 16) {
#pragma unroll
    for (int j = 0; j < SIDE; j += 16) {
      left[ty + j][tx] = row + j < M && base + tx < K ? A[(row + j) * K + base + tx] : T(0);
      right[ty][tx + j] = col + j < N && base + ty < K ? B[(base + ty) * N + col + j] : T(0);
    }
    __syncthreads();
#pragma unroll
    for (int k = 0; k < 16; ++k)
#pragma unroll
      for (int i = 0; i < EACH; ++i)
#pragma unroll
        for (int j = 0; j < EACH; ++j) {
          const T a = left[ty + 16 * i][k], b = right[k][tx + 16 * j];
          const T term = a * b - lost[i][j];
          const T next = sum[i][j] + term;
          lost[i][j] = (next - sum[i][j]) - term;
          sum[i][j] = next;
        }
    __syncthreads();
  }
#pragma unroll
  for (int i = 0; i < EACH; ++i)
#pragma unroll
    for (int j = 0; j < EACH; ++j)
      if (row + 16 * i < M && col + 16 * j < N) C[(row + 16 * i) * N + col + 16 * j] = sum[i][j];
}
