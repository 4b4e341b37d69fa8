// Every access moves 16 bytes. A thread turns a small square in its registers, and the squares
// change places in shared memory. Padding would break the alignment, so the tile is swizzled:
// each row's pieces are permuted by XOR with its number, and a column then covers every bank.
#include "kernels/common.cuh"

template <typename T>
__global__ void transpose(const T* in, T* out, int width, int height) {
  constexpr int SIDE = Pack<T>::size, TILE = 16 * SIDE;  // For 16 x 16 threads.
  __shared__ Pack<T> tile[TILE][16];
  const int tx = threadIdx.x, ty = threadIdx.y;
  // Neighbouring blocks write neighbouring pieces of a row, which suits DRAM better than reading
  // them.
  const int firstRow = blockIdx.x * TILE, firstCol = blockRow() * TILE;

  Pack<T> square[SIDE] = {};
  for (int i = 0; i < SIDE; ++i) {
    const long long row = firstRow + ty * SIDE + i, col = firstCol + tx * SIDE;
    if (row < height && col < width)
      square[i] = *reinterpret_cast<const Pack<T>*>(in + row * width + col);
  }
  for (int j = 0; j < SIDE; ++j) {
    Pack<T> column;
    for (int i = 0; i < SIDE; ++i) column.at[i] = square[i].at[j];
    tile[tx * SIDE + j][ty ^ tx] = column;
  }
  __syncthreads();

  for (int j = 0; j < SIDE; ++j) {
    const long long row = firstRow + tx * SIDE, col = firstCol + ty * SIDE + j;
    const Pack<T> piece = tile[ty * SIDE + j][tx ^ ty];
    if (row < height && col < width) *reinterpret_cast<Pack<T>*>(out + col * height + row) = piece;
  }
}
