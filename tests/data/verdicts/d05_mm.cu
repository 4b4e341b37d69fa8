// The BLAS-style alpha is a double so each step widens both factors and the sum and narrows again;
// decoys: shared loads and ragged tiles.

// block: 16, 16
// grid: N / 16, M / 16
__constant__ double alpha = 1;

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
    for (int k = 0; k < 16; ++k) sum += alpha * left[ty][k] * right[k][tx];
    __syncthreads();
  }
  if (row < M && col < N) C[row * N + col] = sum;
}
