// A block loads a tile of A and a tile of B into shared memory, so each element of A is requested
// N / TILE times instead of N times. PAD_A and PAD_B add a column of padding to a tile.
// 协作加载 tile 到 Shared Memory，A 的每个元素只读 N / TILE 次。PAD_A、PAD_B 各加一列 padding。

// T is the data type. Acc is the type to compute in: double if T is double, and otherwise float.
// T 是数据类型，Acc 是计算所用的类型：T 为 double 时是 double，其余为 float。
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
    // 每个线程从两个 tile 中各加载一个元素，越界补 0。
    const T a = row < M && tile + tx < K ? A[(long long)row * K + tile + tx] : T();
    const T b = tile + ty < K && col < N ? B[(long long)(tile + ty) * N + col] : T();
    As[ty][tx] = a;
    Bs[ty][tx] = b;
    __syncthreads();  // Wait until both tiles are loaded. 等待加载完成。

    for (int k = 0; k < TILE; ++k) {
      const Acc fromA = As[ty][k];  // A row of threads reads the same word: a broadcast.
                                    // 同一行线程读同一个地址：广播，没有冲突。
      const Acc fromB = Bs[k][tx];  // Neighbouring threads read neighbouring banks.
                                    // 相邻线程读相邻的 bank，没有冲突。
      sum += fromA * fromB;
    }
    __syncthreads();  // Wait until all threads have used the tiles. 等待计算完成。
  }
  if (row < M && col < N) C[(long long)row * N + col] = T(sum);
}

template <typename T, typename Acc, int TILE, int PAD_A, int PAD_B>
void launch(const T* A, const T* B, T* C, int M, int N, int K) {
  const dim3 block(TILE, TILE);
  const dim3 grid((N + TILE - 1) / TILE, (M + TILE - 1) / TILE);
  matmul<T, Acc, TILE, PAD_A, PAD_B><<<grid, block>>>(A, B, C, M, N, K);
}
