// A block stages a tile of A and a tile of B in shared memory, so each element of A is requested
// N / TILE times instead of N. PAD_A and PAD_B add a column to a tile.

// T is the data type: float, double, __half or __nv_bfloat16. Acc is the type to compute in:
// double for double, and float for the others.
template <typename T, typename Acc, int TILE, int PAD_A, int PAD_B>
__global__ void matmul(const T* A, const T* B, T* C, int M, int N, int K) {
  __shared__ T As[TILE][TILE + PAD_A];
  __shared__ T Bs[TILE][TILE + PAD_B];
  const int tx = threadIdx.x, ty = threadIdx.y;
  const int row = blockIdx.y * TILE + ty;
  const int col = blockIdx.x * TILE + tx;

  Acc sum = 0;
  for (int tile = 0; tile < K; tile += TILE) {
    // Each thread loads one element of each tile, or zero outside the matrix.
    const T a = row < M && tile + tx < K ? A[(long long)row * K + tile + tx] : T();
    const T b = tile + ty < K && col < N ? B[(long long)(tile + ty) * N + col] : T();
    As[ty][tx] = a;
    Bs[ty][tx] = b;
    __syncthreads();  // The tiles are whole before anyone reads them.

    for (int k = 0; k < TILE; ++k) {
      const Acc fromA = As[ty][k];  // One word for a whole row of threads: a broadcast.
      const Acc fromB = Bs[k][tx];  // Neighbouring words, each in a bank of its own.
      sum += fromA * fromB;
    }
    __syncthreads();  // Everyone has finished before the tiles are overwritten.
  }
  if (row < M && col < N) C[(long long)row * N + col] = T(sum);
}

template <typename T, typename Acc, int TILE, int PAD_A, int PAD_B>
void launch(const T* A, const T* B, T* C, int M, int N, int K) {
  const dim3 block(TILE, TILE);
  const dim3 grid((N + TILE - 1) / TILE, (M + TILE - 1) / TILE);
  matmul<T, Acc, TILE, PAD_A, PAD_B><<<grid, block>>>(A, B, C, M, N, K);
}
