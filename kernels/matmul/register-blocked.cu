// Each thread computes 4 x 4 elements of C in registers. It reads 8 values from shared memory for
// 16 multiply-adds, where the tiled kernel reads 2 values for each multiply-add.
// 每个线程在寄存器中累加 4 x 4 个结果：读 8 个数可做 16 次乘加，而 Tiled 每次乘加要读 2 个数。

constexpr int TILE = 64;   // The side of C's tile, for 16 x 16 threads. C 的 tile 边长。
constexpr int DEPTH = 16;  // How much of K each iteration loads. 每轮沿 K 加载的长度。
constexpr int EACH = 4;    // The rows and columns per thread. 每个线程的行列数。

// T is the data type. Acc is the type to compute in: double if T is double, and otherwise float.
// T 是数据类型，Acc 是计算所用的类型：T 为 double 时是 double，其余为 float。
template <typename T, typename Acc>
__global__ void matmul(const T* A, const T* B, T* C, int M, int N, int K) {
  __shared__ Acc As[TILE][DEPTH];
  __shared__ Acc Bs[DEPTH][TILE];
  const int tx = threadIdx.x, ty = threadIdx.y;
  // A thread's rows and columns lie 16 apart, so neighbouring threads use neighbouring words.
  // 同一线程的各行、各列相隔 16，这样相邻线程访问的仍是相邻地址。
  const int firstRow = blockIdx.y * TILE + ty;
  const int firstCol = blockIdx.x * TILE + tx;

  Acc sum[EACH][EACH] = {};
  for (int tile = 0; tile < K; tile += DEPTH) {
    for (int i = 0; i < EACH; ++i) {
      const int row = firstRow + 16 * i, col = firstCol + 16 * i;
      const T a = row < M && tile + tx < K ? A[(long long)row * K + tile + tx] : T();
      const T b = tile + ty < K && col < N ? B[(long long)(tile + ty) * N + col] : T();
      As[ty + 16 * i][tx] = a;
      Bs[ty][tx + 16 * i] = b;
    }
    __syncthreads();

#pragma unroll
    for (int k = 0; k < DEPTH; ++k) {
      Acc a[EACH], b[EACH];
      for (int i = 0; i < EACH; ++i) a[i] = As[ty + 16 * i][k];
      for (int j = 0; j < EACH; ++j) b[j] = Bs[k][tx + 16 * j];
      for (int i = 0; i < EACH; ++i) {
        for (int j = 0; j < EACH; ++j) sum[i][j] += a[i] * b[j];
      }
    }
    __syncthreads();
  }

  for (int i = 0; i < EACH; ++i) {
    for (int j = 0; j < EACH; ++j) {
      const int row = firstRow + 16 * i, col = firstCol + 16 * j;
      if (row < M && col < N) C[(long long)row * N + col] = T(sum[i][j]);
    }
  }
}

template <typename T, typename Acc>
void launch(const T* A, const T* B, T* C, int M, int N, int K) {
  const dim3 block(16, 16);
  const dim3 grid((N + TILE - 1) / TILE, (M + TILE - 1) / TILE);
  matmul<T, Acc><<<grid, block>>>(A, B, C, M, N, K);
}
