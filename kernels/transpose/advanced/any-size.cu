// Rows of any length. They may start anywhere, so each access moves one element; a thread makes up
// for that by starting all its loads before it stores the first. The tile follows the matrix: a
// thin matrix gets a thin, long tile, or most of each warp would fall outside it.

constexpr int THREADS = 256;

// Calls visit(i, row, col) for this thread's i-th element of a ROWS x COLS tile. The threads stand
// in whole rows where they can, so that a thread's elements lie a constant apart.
template <int ROWS, int COLS>
struct Walk {
  static constexpr int ACROSS = COLS < THREADS ? COLS : THREADS, DOWN = THREADS / ACROSS;
  static constexpr int PASSES = (COLS + ACROSS - 1) / ACROSS;
  static constexpr int COUNT = (ROWS + DOWN - 1) / DOWN * PASSES;

  template <typename Visit>
  __device__ static void over(int rows, int cols, Visit visit) {
    const int row = threadIdx.x / ACROSS, col = threadIdx.x % ACROSS;
    if (row >= DOWN) return;
#pragma unroll
    for (int i = 0; i < COUNT; ++i) {
      const int r = row + i / PASSES * DOWN, c = col + i % PASSES * ACROSS;
      if (r < rows && c < cols) visit(i, r, c);
    }
  }
};

// T is the data type: float, double, __half or __nv_bfloat16. A tile is ROWS x COLS of `in`.
template <typename T, int ROWS, int COLS>
__global__ void __launch_bounds__(THREADS) transpose(const T* in, T* out, int width, int height) {
  // An odd number of words from row to row spreads a column over all banks.
  __shared__ T tile[ROWS][sizeof(T) == 2 ? (COLS + 1) / 4 * 4 + 2 : COLS | 1];
  // Neighbouring blocks write neighbouring pieces of a row, so L2 can join the sectors they share.
  const int down = (height + ROWS - 1) / ROWS;
  const int firstRow = blockIdx.x % down * ROWS, firstCol = blockIdx.x / down * COLS;
  const int rows = min(ROWS, height - firstRow), cols = min(COLS, width - firstCol);
  in += (long long)firstRow * width + firstCol;
  out += (long long)firstCol * height + firstRow;

  using Reads = Walk<ROWS, COLS>;
  T loaded[Reads::COUNT];
  Reads::over(rows, cols, [&](int i, int r, int c) { loaded[i] = in[(long long)r * width + c]; });
  Reads::over(rows, cols, [&](int i, int r, int c) { tile[r][c] = loaded[i]; });
  __syncthreads();
  Walk<COLS, ROWS>::over(cols, rows,
                         [&](int, int c, int r) { out[(long long)c * height + r] = tile[r][c]; });
}

template <typename T, int ROWS, int COLS>
void launch(const T* in, T* out, int width, int height) {
  const dim3 grid((long long)((height + ROWS - 1) / ROWS) * ((width + COLS - 1) / COLS));
  transpose<T, ROWS, COLS><<<grid, THREADS>>>(in, out, width, height);
}
