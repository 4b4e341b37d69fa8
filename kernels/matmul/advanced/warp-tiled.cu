// The double-buffered kernel, with a warp shaped as 8 x 4 threads instead of 2 x 16. It now reads
// 12 different float4s where it read 18, and its lanes pair up, which halves a load's wavefronts.

constexpr int TILE = 128;  // Of C, for a block of 16 x 16 threads.
constexpr int DEPTH = 8;   // Of K, staged at a time.

// Copies four neighbouring elements at once. Both addresses must be aligned for that.
template <typename T>
__device__ void copy4(T* to, const T* from) {
  if constexpr (sizeof(T) == 4) {
    *reinterpret_cast<float4*>(to) = *reinterpret_cast<const float4*>(from);
  } else if constexpr (sizeof(T) == 2) {  // Four 16-bit values have the size of a float2.
    *reinterpret_cast<float2*>(to) = *reinterpret_cast<const float2*>(from);
  } else {  // No instruction moves more than 16 bytes.
    reinterpret_cast<double2*>(to)[0] = reinterpret_cast<const double2*>(from)[0];
    reinterpret_cast<double2*>(to)[1] = reinterpret_cast<const double2*>(from)[1];
  }
}

// Loads matrix[row][col] and the next three elements, with zeros outside the matrix. Every row is
// aligned only when the row length is a multiple of four.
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

// Stores four sums in the same way.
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

// T is the data type: float, double, __half or __nv_bfloat16. Acc is the type to compute in:
// double for double, and float for the others.
// The launch bounds leave registers for two blocks per SM, except with doubles, which need more.
template <typename T, typename Acc>
__global__ void __launch_bounds__(256, sizeof(T) == 8 ? 1 : 2)
    matmul(const T* A, const T* B, T* C, int M, int N, int K) {
  // A's tile is stored transposed, so that a thread's rows are neighbours too. Its padding keeps
  // those stores free of bank conflicts, and keeps the alignment.
  __shared__ alignas(16) Acc As[2][DEPTH][TILE + 4];
  __shared__ alignas(16) Acc Bs[2][DEPTH][TILE];
  const int firstRow = (blockIdx.y + blockIdx.z * gridDim.y) * TILE, firstCol = blockIdx.x * TILE;

  // Each of the 256 threads loads four elements of A's 128 x 8 tile, and four of B's 8 x 128 tile.
  const int thread = threadIdx.y * 16 + threadIdx.x;
  const int aRow = thread / 2, aCol = thread % 2 * 4;
  const int bRow = thread / 32, bCol = thread % 32 * 4;
  alignas(16) T nextA[4], nextB[4];

  // It computes four 4 x 4 squares of C, which lie 64 rows and 64 columns apart.
  // The 8 warps stand in 2 rows of 4. Within a warp, bits 1 to 3 of the lane pick one of 8 rows of
  // threads, and bits 4 and 0 pick one of 4 columns. So lanes n and n ^ 1 read the same part of As,
  // and lanes n and n ^ 2 the same part of Bs: both are pairs that the hardware serves as one.
  const int warp = thread / 32, lane = thread % 32;
  const int ty = warp / 4 * 8 + lane / 2 % 8;
  const int tx = warp % 4 * 4 + lane / 16 * 2 + lane % 2;
  Acc sum[8][8] = {};

  load4(nextA, A, M, K, firstRow + aRow, aCol);
  load4(nextB, B, K, N, bRow, firstCol + bCol);
  for (int tile = 0; tile < K; tile += DEPTH) {
    // Slower threads may still be reading, but from the other stage.
    const int stage = tile / DEPTH % 2;
    alignas(16) Acc wideB[4];
    for (int i = 0; i < 4; ++i) {
      As[stage][aCol + i][aRow] = nextA[i];
      wideB[i] = nextB[i];
    }
    copy4(&Bs[stage][bRow][bCol], wideB);
    __syncthreads();

    // These are not needed until the next turn, so they travel during the arithmetic.
    load4(nextA, A, M, K, firstRow + aRow, tile + DEPTH + aCol);
    load4(nextB, B, K, N, tile + DEPTH + bRow, firstCol + bCol);

#pragma unroll
    for (int k = 0; k < DEPTH; ++k) {
      alignas(16) Acc a[8], b[8];
      copy4(a, &As[stage][k][4 * ty]);
      copy4(a + 4, &As[stage][k][4 * ty + 64]);
      copy4(b, &Bs[stage][k][4 * tx]);
      copy4(b + 4, &Bs[stage][k][4 * tx + 64]);
      for (int i = 0; i < 8; ++i) {
        for (int j = 0; j < 8; ++j) sum[i][j] += a[i] * b[j];
      }
    }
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
  // A grid's y ends at 65,535, so a taller one continues in z.
  const int down = (M + TILE - 1) / TILE, layers = (down + 65534) / 65535;
  const dim3 grid((N + TILE - 1) / TILE, (down + layers - 1) / layers, layers);
  matmul<T, Acc><<<grid, block>>>(A, B, C, M, N, K);
}
