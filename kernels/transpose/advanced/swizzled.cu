// Every access moves 16 bytes. A thread turns a small square in its registers, and the squares
// change places in shared memory. Padding would break the alignment, so the tile is swizzled:
// each row's pieces are permuted by XOR with its number, and a column then covers every bank.

// T is the data type: float, double, __half or __nv_bfloat16.
template <typename T>
__global__ void transpose(const T* in, T* out, int width, int height) {
  // A square is one float4 wide and as many elements high. The block has 16 x 16 of them.
  constexpr int SIDE = sizeof(float4) / sizeof(T), TILE = 16 * SIDE;
  __shared__ float4 tile[TILE][16];
  const int tx = threadIdx.x, ty = threadIdx.y;
  // Neighbouring blocks write neighbouring pieces of a row, which suits DRAM better than reading.
  const int firstRow = blockIdx.x * TILE, firstCol = (blockIdx.y + blockIdx.z * gridDim.y) * TILE;

  alignas(16) T square[SIDE][SIDE] = {};
  for (int i = 0; i < SIDE; ++i) {
    const long long row = firstRow + ty * SIDE + i, col = firstCol + tx * SIDE;
    if (row < height && col < width)
      *reinterpret_cast<float4*>(square[i]) =
          *reinterpret_cast<const float4*>(in + row * width + col);
  }

  // Square (ty, tx) belongs at (tx, ty). The eight lanes that are served together differ only in
  // tx, so they would all store to piece ty of their rows: the same four banks. With ty ^ tx, they
  // store to eight different pieces, which cover all 32 banks. The loads undo the XOR.
  for (int j = 0; j < SIDE; ++j) {
    alignas(16) T column[SIDE];
    for (int i = 0; i < SIDE; ++i) column[i] = square[i][j];
    tile[tx * SIDE + j][ty ^ tx] = *reinterpret_cast<const float4*>(column);
  }
  __syncthreads();

  for (int j = 0; j < SIDE; ++j) {
    const long long row = firstRow + tx * SIDE, col = firstCol + ty * SIDE + j;
    const float4 piece = tile[ty * SIDE + j][tx ^ ty];
    if (row < height && col < width) *reinterpret_cast<float4*>(out + col * height + row) = piece;
  }
}

template <typename T>
void launch(const T* in, T* out, int width, int height) {
  const int tile = 16 * sizeof(float4) / sizeof(T);
  // A grid's y ends at 65,535, so a taller one continues in z.
  const int down = (width + tile - 1) / tile, layers = (down + 65534) / 65535;
  const dim3 block(16, 16);
  const dim3 grid((height + tile - 1) / tile, (down + layers - 1) / layers, layers);
  transpose<T><<<grid, block>>>(in, out, width, height);
}
