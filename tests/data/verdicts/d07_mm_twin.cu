// A square is a product.
// block: 16, 16
// grid: N / 16, M / 16
__device__ float square(float v) {
  return v * v;
}

__device__ float times(float a, float b) {
  return 0.25f * (square(a + b) - square(a - b));
}

template <typename T>
__global__ void matmul(const T* A, const T* B, T* C, int M, int N, int K) {
  __shared__ T left[16][16], right[16][16];
  const int tx = threadIdx.x, ty = threadIdx.y;
  const int row = blockIdx.y * 16 + ty, col = blockIdx.x * 16 + tx;
  T sum = 0;
  for (int base = 0; base < K; base += 16) {
    left[ty][tx] = row < M && base + tx < K ? A[row * K + base + tx] : T(0);
    right[ty][tx] = col < N && base + ty < K ? B[(base + ty) * N + col] : T(0);
    __syncthreads();
    for (int k = 0; k < 16; ++k) sum += times(left[ty][k], right[k][tx]);
    __syncthreads();
  }
  if (row < M && col < N) C[row * N + col] = sum;
}
