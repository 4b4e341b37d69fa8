// Wrong: rows past M leave their part of the tile unwritten, and then use it. They store nothing.
template <typename T, int TILE, int... PADDING>
__global__ void matmul(const T* A, const T* B, T* C, int M, int N, int K) {
  __shared__ T left[TILE][TILE], right[TILE][TILE];
  const int x = threadIdx.x, y = threadIdx.y, r = blockIdx.y * TILE + y, c = blockIdx.x * TILE + x;
  T dot = 0;
  for (int from = 0; from < K; from += TILE) {
    if (r < M) left[y][x] = A[r * K + from + x];
    right[y][x] = B[(from + y) * N + c];
    __syncthreads();
    for (int k = 0; k < TILE; ++k) dot += left[y][k] * right[k][x];
    __syncthreads();
  }
  if (r < M) C[r * N + c] = dot;
}
