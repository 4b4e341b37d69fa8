// This is the tiled kernel with B's tile stored transposed. A warp now reads down a column of Bs,
// whose elements share banks unless PAD_B shifts each row by one. Here padding really helps.
// B 的 tile 转置存放，warp 按列访问 Bs，产生 Bank Conflict。PAD_B 把每行错开一位，可消除冲突。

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
    Bs[tx][ty] = b;
    __syncthreads();  // Wait until both tiles are loaded. 等待加载完成。

    for (int k = 0; k < TILE; ++k) {
      const Acc fromA = As[ty][k];  // A row of threads reads the same word: a broadcast.
                                    // 同一行线程读同一个地址：广播，没有冲突。
      const Acc fromB = Bs[tx][k];  // Neighbouring threads read words a whole row apart.
                                    // 相邻线程的地址相隔一整行，无 padding 时会冲突。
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
