// Moving four elements at a time (a float4, for fp32), and the 8 x 8 block of C that a thread
// builds from them.
#pragma once

#include "kernels/common.cuh"

template <typename T>
using Quad = Pack<T, 4>;

// matrix[row][col .. col + 3], with zeros outside the matrix. A wide load must be aligned, which
// holds for every row only when the row length is a multiple of four.
template <typename T>
__device__ Quad<T> loadQuad(const T* matrix, int rows, int cols, int row, int col) {
  Quad<T> quad = {};
  if (row >= rows || col >= cols) return quad;
  const T* first = matrix + (long long)row * cols + col;
  if (cols % 4 == 0) return *reinterpret_cast<const Quad<T>*>(first);
  for (int i = 0; i < 4; ++i) {
    if (col + i < cols) quad.at[i] = first[i];
  }
  return quad;
}

template <typename T>
__device__ void storeQuad(T* matrix, int rows, int cols, int row, int col, const Acc<T>* values) {
  if (row >= rows || col >= cols) return;
  T* first = matrix + (long long)row * cols + col;
  Quad<T> quad;
  for (int i = 0; i < 4; ++i) quad.at[i] = T(values[i]);
  if (cols % 4 == 0) {
    *reinterpret_cast<Quad<T>*>(first) = quad;
  } else {
    for (int i = 0; i < 4; ++i) {
      if (col + i < cols) first[i] = quad.at[i];
    }
  }
}

constexpr int TILE = 128;  // Of C, for a block of 16 x 16 threads.
constexpr int DEPTH = 8;   // Of K, staged at a time.

// One slice of A and of B in shared memory. A is kept transposed, so that a thread's rows are
// neighbours too; its padding keeps the transposing stores free of conflicts.
template <typename T>
struct Stage {
  Quad<Acc<T>> As[DEPTH][TILE / 4 + 1];
  Quad<Acc<T>> Bs[DEPTH][TILE / 4];
};

// A thread's share of the next stage, on its way from global to shared memory.
template <typename T>
struct Share {
  Quad<T> a, b;

  __device__ void fetch(const T* A, const T* B, int M, int N, int K, int tile) {
    const int thread = threadIdx.y * 16 + threadIdx.x;
    a = loadQuad(A, M, K, blockRow() * TILE + thread / 2, tile + thread % 2 * 4);
    b = loadQuad(B, K, N, tile + thread / 32, blockIdx.x * TILE + thread % 32 * 4);
  }
  __device__ void put(Stage<T>& stage) const {
    const int thread = threadIdx.y * 16 + threadIdx.x, row = thread / 2;
    Quad<Acc<T>> wide;
    for (int i = 0; i < 4; ++i) {
      stage.As[thread % 2 * 4 + i][row / 4].at[row % 4] = a.at[i];
      wide.at[i] = b.at[i];
    }
    stage.Bs[thread / 32][thread % 32] = wide;
  }
};

// A thread's 8 x 8 sums: four 4 x 4 squares, half a tile apart.
template <typename T>
struct Sums {
  Acc<T> at[8][8] = {};

  __device__ void add(const Quad<Acc<T>> (&a)[2], const Quad<Acc<T>> (&b)[2]) {
    for (int i = 0; i < 8; ++i) {
      for (int j = 0; j < 8; ++j) at[i][j] += a[i / 4].at[i % 4] * b[j / 4].at[j % 4];
    }
  }
  __device__ void store(T* C, int M, int N, int tx, int ty) const {
#pragma unroll
    for (int i = 0; i < 8; ++i) {
      const int row = blockRow() * TILE + i / 4 * 64 + ty * 4 + i % 4;
      const int col = blockIdx.x * TILE + tx * 4;
      storeQuad(C, M, N, row, col, &at[i][0]);
      storeQuad(C, M, N, row, col + 64, &at[i][4]);
    }
  }
};
