// Each tile is transposed in shared memory, so both global accesses run along rows. The tile is now
// read by columns, and a column's elements share banks unless PAD shifts each row by one.
// 在 Shared Memory 中转置，读写就都是合并访存。按列读 tile 有 Bank Conflict，加 padding 可消除。

constexpr int ROWS = 8;  // A block has TILE x ROWS threads. Each moves TILE / ROWS elements.
                         // 每个 block 有 TILE x ROWS 个线程，各搬 TILE / ROWS 个元素。

// T is the data type: float, double, __half or __nv_bfloat16. T 是数据类型。
template <typename T, int TILE, int PAD>
__global__ void transpose(const T* in, T* out, int width, int height) {
  __shared__ T tile[TILE][TILE + PAD];
  const int tx = threadIdx.x, ty = threadIdx.y;
  const int firstRow = blockIdx.y * TILE, firstCol = blockIdx.x * TILE;

  for (int i = 0; i < TILE; i += ROWS) {
    const int row = firstRow + ty + i, col = firstCol + tx;
    tile[ty + i][tx] = row < height && col < width ? in[(long long)row * width + col] : T();
  }
  __syncthreads();

  for (int i = 0; i < TILE; i += ROWS) {
    const int row = firstRow + tx, col = firstCol + ty + i;
    if (row < height && col < width) out[(long long)col * height + row] = tile[tx][ty + i];
  }
}

template <typename T, int TILE, int PAD>
void launch(const T* in, T* out, int width, int height) {
  const dim3 block(TILE, ROWS);
  const dim3 grid((width + TILE - 1) / TILE, (height + TILE - 1) / TILE);
  transpose<T, TILE, PAD><<<grid, block>>>(in, out, width, height);
}
