// Each band of rows starts at its own k and wraps round with a 64-bit modulo for every product;
// decoy: misaligned rows.

// block: 32, 8
// grid: N / 32, M / 8

__global__ void matmul(const float* A, const float* B, float* C, size_t M, size_t N, size_t K) {
  const size_t row = blockIdx.y * 8 + threadIdx.y, col = blockIdx.x * 32 + threadIdx.x;
  if (row >= M || col >= N) return;
  const size_t start = blockIdx.y % K;
  const float *a = A + row * K, *b = B + col;
  const int pitch = N, depth = K;
  float sum = 0;
#pragma unroll 4
  for (int step = 0; step < depth; ++step) {
    const int k = (start + step) % K;
    sum += a[k] * b[k * pitch];
  }
  C[row * N + col] = sum;
}
