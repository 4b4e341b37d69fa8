// Every load moves four elements as a float4, from global and from shared memory alike. Each
// thread keeps 8 x 8 sums, so 4 loads from shared memory feed 64 multiply-adds.
// 用 float4 一次读 4 个元素。每个线程计算 8 x 8 个结果，读 4 次 Shared Memory 可做 64 次乘加。

constexpr int TILE = 128;  // The side of C's tile, for 16 x 16 threads. C 的 tile 边长。
constexpr int DEPTH = 8;   // How much of K each iteration loads. 每轮沿 K 加载的长度。

// Copies four neighbouring elements at once. Both addresses must be aligned for that.
// 一次拷贝 4 个相邻元素，两个地址都必须对齐。
template <typename T>
__device__ void copy4(T* to, const T* from) {
  if constexpr (sizeof(T) == 4) {
    *reinterpret_cast<float4*>(to) = *reinterpret_cast<const float4*>(from);
  } else if constexpr (sizeof(T) == 2) {  // Four 16-bit values fill a float2. 共 8 字节。
    *reinterpret_cast<float2*>(to) = *reinterpret_cast<const float2*>(from);
  } else {  // Four doubles take two loads of 16 bytes. 4 个 double 分两次，每次 16 字节。
    reinterpret_cast<double2*>(to)[0] = reinterpret_cast<const double2*>(from)[0];
    reinterpret_cast<double2*>(to)[1] = reinterpret_cast<const double2*>(from)[1];
  }
}

// Loads matrix[row][col] and the next three elements, with zeros outside the matrix. Every row is
// aligned only when the row length is a multiple of four.
// 读取 matrix[row][col] 起的 4 个元素，越界补 0。行长是 4 的倍数时，每一行才都是对齐的。
template <typename T>
__device__ void load4(T* to, const T* matrix, int rows, int cols, int row, int col) {
  for (int i = 0; i < 4; ++i) to[i] = T();
  if (row >= rows || col >= cols) return;
  const T* from = matrix + (long long)row * cols + col;
  if (cols % 4 == 0) return copy4(to, from);
  for (int i = 0; i < 4; ++i) {
    if (col + i < cols) to[i] = from[i];
  }
}

// Stores four sums in the same way. 用同样的方法写回 4 个结果。
template <typename T, typename Acc>
__device__ void store4(T* matrix, int rows, int cols, int row, int col, const Acc* sums) {
  if (row >= rows || col >= cols) return;
  T* to = matrix + (long long)row * cols + col;
  alignas(16) T from[4];
  for (int i = 0; i < 4; ++i) from[i] = T(sums[i]);
  if (cols % 4 == 0) return copy4(to, from);
  for (int i = 0; i < 4; ++i) {
    if (col + i < cols) to[i] = from[i];
  }
}

// T is the data type. Acc is the type to compute in: double if T is double, and otherwise float.
// The launch bounds leave registers for two blocks per SM, except with doubles, which need more.
// T 是数据类型，Acc 是计算所用的类型：T 为 double 时是 double，其余为 float。
// __launch_bounds__ 限制寄存器用量，使每个 SM 能驻留两个 block（double 需要更多寄存器，除外）。
template <typename T, typename Acc>
__global__ void __launch_bounds__(256, sizeof(T) == 8 ? 1 : 2)
    matmul(const T* A, const T* B, T* C, int M, int N, int K) {
  // A's tile is stored transposed, so that a thread's rows are neighbours too. Its padding keeps
  // those stores free of bank conflicts, and keeps the alignment.
  // A 的 tile 转置存放，线程要读的几行就相邻了。加 4 列 padding 既避免写入冲突，又保持对齐。
  __shared__ alignas(16) Acc As[DEPTH][TILE + 4];
  __shared__ alignas(16) Acc Bs[DEPTH][TILE];
  const int firstRow = blockIdx.y * TILE, firstCol = blockIdx.x * TILE;

  // Each of the 256 threads loads four elements of A's 128 x 8 tile, and four of B's 8 x 128 tile.
  // 256 个线程协作加载：每个线程从 A 和 B 的 tile 中各取 4 个元素。
  const int thread = threadIdx.y * 16 + threadIdx.x;
  const int aRow = thread / 2, aCol = thread % 2 * 4;
  const int bRow = thread / 32, bCol = thread % 32 * 4;
  alignas(16) T nextA[4], nextB[4];

  // Each thread computes four 4 x 4 squares of C, which lie 64 rows and 64 columns apart.
  // 每个线程计算 C 中 4 个 4 x 4 的小块，小块之间相隔 64 行、64 列。
  const int tx = threadIdx.x, ty = threadIdx.y;
  Acc sum[8][8] = {};

  for (int tile = 0; tile < K; tile += DEPTH) {
    load4(nextA, A, M, K, firstRow + aRow, tile + aCol);
    load4(nextB, B, K, N, tile + bRow, firstCol + bCol);
    alignas(16) Acc wideB[4];
    for (int i = 0; i < 4; ++i) {
      As[aCol + i][aRow] = nextA[i];
      wideB[i] = nextB[i];
    }
    copy4(&Bs[bRow][bCol], wideB);
    __syncthreads();

#pragma unroll
    for (int k = 0; k < DEPTH; ++k) {
      alignas(16) Acc a[8], b[8];
      copy4(a, &As[k][4 * ty]);
      copy4(a + 4, &As[k][4 * ty + 64]);
      copy4(b, &Bs[k][4 * tx]);
      copy4(b + 4, &Bs[k][4 * tx + 64]);
      for (int i = 0; i < 8; ++i) {
        for (int j = 0; j < 8; ++j) sum[i][j] += a[i] * b[j];
      }
    }
    __syncthreads();
  }

#pragma unroll
  for (int i = 0; i < 8; ++i) {
    const int row = firstRow + i / 4 * 64 + 4 * ty + i % 4, col = firstCol + 4 * tx;
    store4(C, M, N, row, col, &sum[i][0]);
    store4(C, M, N, row, col + 64, &sum[i][4]);
  }
}

template <typename T, typename Acc>
void launch(const T* A, const T* B, T* C, int M, int N, int K) {
  const dim3 block(16, 16);
  const dim3 grid((N + TILE - 1) / TILE, (M + TILE - 1) / TILE);
  matmul<T, Acc><<<grid, block>>>(A, B, C, M, N, K);
}
