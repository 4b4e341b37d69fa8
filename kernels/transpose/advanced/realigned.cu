// 16 bytes per access, though the rows start anywhere. Each access starts at the boundary before
// the place that it wants, so every row of the tile is shifted by its own few elements, on the way
// in and on the way out. Only in shared memory are elements picked one by one. The tile reads a few
// rows more than it owns, to cover those shifts.

constexpr int THREADS = 256;
// The pieces of `out` start on whole sectors, so no two blocks write into the same one.
constexpr int ALIGN = 32;

// T is the data type: float, double, __half or __nv_bfloat16. A tile is ROWS x COLS of `in`.
template <typename T, int ROWS, int COLS>
__global__ void __launch_bounds__(THREADS) transpose(const T* in, T* out, int width, int height) {
  constexpr int SIDE = sizeof(uint4) / sizeof(T), HALO = ALIGN / sizeof(T);
  constexpr int PIECES = COLS / SIDE + 1, COUNT = (ROWS + HALO) * PIECES;
  // Lanes read rows that lie SIDE apart. One more piece after each SIDE rows spreads them over the
  // banks.
  __shared__ uint4 tile[(ROWS + HALO) / SIDE][SIDE * PIECES + 1];
  const int down = (height + HALO + ROWS - 2) / ROWS;
  const int firstRow = blockIdx.x % down * ROWS - HALO, firstCol = blockIdx.x / down * COLS;
  const auto shiftIn = [&](unsigned row) { return row * width % SIDE; };

  uint4 loaded[(COUNT + THREADS - 1) / THREADS] = {};
#pragma unroll
  for (int i = 0; i < COUNT; i += THREADS) {
    const int r = (i + threadIdx.x) / PIECES, row = firstRow + r;
    const int col = firstCol + (i + threadIdx.x) % PIECES * SIDE - shiftIn(r);
    if (r >= ROWS + HALO || row < 0 || row >= height || col >= width) continue;
    const long long index = (long long)row * width + col, left = (long long)height * width - index;
    if (left >= SIDE) {
      loaded[i / THREADS] = *reinterpret_cast<const uint4*>(in + index);
    } else {  // The matrix ends inside this piece.
      alignas(16) T last[SIDE];
      for (int j = 0; j < SIDE; ++j) last[j] = in[index + (j < left ? j : 0)];
      loaded[i / THREADS] = *reinterpret_cast<const uint4*>(last);
    }
  }
#pragma unroll
  for (int i = 0; i < COUNT; i += THREADS) {
    const int piece = i + threadIdx.x;
    if (piece < COUNT) tile[piece / (SIDE * PIECES)][piece % (SIDE * PIECES)] = loaded[i / THREADS];
  }
  __syncthreads();

  // A thread's columns lie a multiple of HALO apart, so they all have the same shifts.
  constexpr int ALONG = ROWS / SIDE < 8 ? ROWS / SIDE : 8, APART = THREADS / ALONG;
  const int c = threadIdx.x / ALONG;
  const int r = threadIdx.x % ALONG * SIDE + HALO - unsigned(c) * height % HALO;
  const T* from[SIDE];
  for (int i = 0; i < SIDE; ++i)
    from[i] = reinterpret_cast<const T*>(&tile[(r + i) / SIDE][(r + i) % SIDE * PIECES]) +
              shiftIn(r + i) + c;
#pragma unroll
  for (int right = 0; right < COLS; right += APART) {
#pragma unroll
    for (int below = 0; below < ROWS; below += ALONG * SIDE) {
      alignas(16) T column[SIDE];
      for (int i = 0; i < SIDE; ++i) column[i] = from[i][below * (SIDE * PIECES + 1) + right];
      const int row = firstRow + r + below, col = firstCol + c + right;
      T* to = out + (long long)col * height + row;
      if (col >= width || row >= height) continue;
      if (row >= 0 && row + SIDE <= height) {
        *reinterpret_cast<uint4*>(to) = *reinterpret_cast<const uint4*>(column);
      } else {
        for (int i = 0; i < SIDE; ++i) {
          if (row + i >= 0 && row + i < height) to[i] = column[i];
        }
      }
    }
  }
}

template <typename T, int ROWS, int COLS>
void launch(const T* in, T* out, int width, int height) {
  const long long down = (height + ALIGN / sizeof(T) + ROWS - 2) / ROWS;
  transpose<T, ROWS, COLS><<<down*((width + COLS - 1) / COLS), THREADS>>>(in, out, width, height);
}
