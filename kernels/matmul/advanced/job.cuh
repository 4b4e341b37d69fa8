// What a step hands to a Tile, the code that multiplies: the matrices, and jobs to do on them.
#pragma once

#include <cuda.h>

#include "kernels/matmul/advanced/launch.cuh"
#include "kernels/matmul/advanced/pipeline.cuh"
#include "kernels/matmul/advanced/tensor.cuh"

template <typename T>
struct Problem {
  Matrix<const T> A, B;
  Matrix<T> C;
  const CUtensorMap *mapA, *mapB, *mapC;  // The same three, for the TMA unit.
};

// One tile of C, summed over the k from firstK up to endK.
template <typename Acc>
struct Job {
  int firstRow, firstCol, firstK, endK;
  Acc* part = nullptr;  // If there is one, the tile's sums go there instead of to C.
};

// The job of one whole tile. Tiles are numbered down the columns of a band, and then band by band.
// So those that run together form a square, and share their rows of A and columns of B in L2.
template <typename Tile>
__device__ Job<typename Tile::Acc> wholeTile(int tile, int M, int N, int K) {
  constexpr int BAND = Tile::ROWS >= 256 ? 8 : 16;
  const int down = (M + Tile::ROWS - 1) / Tile::ROWS, across = (N + Tile::COLS - 1) / Tile::COLS;
  const int top = tile / across / BAND * BAND, height = min(BAND, down - top);
  const int inBand = tile - top * across;
  return {(top + inBand % height) * Tile::ROWS, inBand / height * Tile::COLS, 0, K};
}

// The two places for a job's sums. Each starts at the tile's corner.
template <typename T, typename Acc>
__device__ Matrix<T> inC(Matrix<T> C, const Job<Acc>& job) {
  return {C.at + (long long)job.firstRow * C.pitch + job.firstCol, C.rows - job.firstRow,
          C.cols - job.firstCol, C.pitch};
}
template <int COLS, typename T, typename Acc>
__device__ Matrix<Acc> inPart(Matrix<T> C, const Job<Acc>& job) {
  return {job.part, C.rows - job.firstRow, (C.cols - job.firstCol + 3) & ~3,
          COLS};  // Read in fours.
}

// Stores a lane's share of a 16 x 8 fragment: see storeFragment(). Ragged rows may start at any
// element, so they are written one element at a time.
template <bool RAGGED, typename T, typename Acc>
__device__ void storeSums(Matrix<T> out, int firstRow, int firstCol, const Acc* sums) {
  struct alignas(2 * sizeof(T)) Pair {
    T first, second;
  };
  const int lane = threadIdx.x % 32, col = firstCol + lane % 4 * 2;
  for (int half = 0; half < 2; ++half) {
    const int row = firstRow + lane / 4 + 8 * half;
    const Pair pair{T(sums[2 * half]), T(sums[2 * half + 1])};
    T* to = out.at + (long long)row * out.pitch + col;
    if constexpr (RAGGED) {
      if (row < out.rows && col < out.cols) to[0] = pair.first;
      if (row < out.rows && col + 1 < out.cols) to[1] = pair.second;
    } else {
      if (row < out.rows && col < out.cols) *reinterpret_cast<Pair*>(to) = pair;
    }
  }
}

// A warp's DOWN x ACROSS fragments. Where a fragment's rows would fill only parts of sectors, they
// go through shared memory, 16 at a time, and leave whole. All the block's warps call it.
template <bool RAGGED, typename T, typename Acc, int DOWN, int ACROSS>
__device__ void storeSums(Matrix<T> out, int firstRow, int firstCol,
                          const Acc (&sums)[DOWN][ACROSS][4]) {
  if constexpr (!RAGGED && sizeof(T) > 2) {
#pragma unroll
    for (int i = 0; i < DOWN * ACROSS; ++i)
      storeSums<false>(out, firstRow + i / ACROSS * 16, firstCol + i % ACROSS * 8,
                       sums[i / ACROSS][i % ACROSS]);
  } else {
    constexpr int COLS = 8 * ACROSS, PITCH = COLS | 8, WIDTH = RAGGED ? 1 : 16 / sizeof(T);
    struct alignas(WIDTH * sizeof(T)) Piece {
      T at[WIDTH];
    };
    T* staged = sharedMemory<T>() + threadIdx.x / 32 * 16 * PITCH;
    __syncthreads();  // The stages are free.
#pragma unroll
    for (int i = 0; i < DOWN; ++i) {
      for (int j = 0; j < ACROSS; ++j)
        storeSums<false>(Matrix<T>{staged, 16, COLS, PITCH}, 0, 8 * j, sums[i][j]);
      __syncwarp();
#pragma unroll 4
      for (int at = threadIdx.x % 32 * WIDTH; at < 16 * COLS; at += 32 * WIDTH) {
        const long long row = firstRow + 16 * i + at / COLS, col = firstCol + at % COLS;
        const Piece piece = reinterpret_cast<Piece&>(staged[at / COLS * PITCH + at % COLS]);
        if (row < out.rows && col < out.cols)
          reinterpret_cast<Piece&>(out.at[row * out.pitch + col]) = piece;
      }
      __syncwarp();
    }
  }
}

// The numbers that make a Tile:
// - a block, or a CLUSTER of them, computes ROWS x COLS of C, and a warp WARP_ROWS x WARP_COLS;
// - shared memory holds STAGES slices of K, each DEPTH deep;
// - an SM holds RESIDENT blocks at once;
// - RAGGED says which of A (1), B (2) and C (4) have rows that are no multiple of 16 bytes.
template <int ROWS_, int COLS_, int WARP_ROWS_, int WARP_COLS_, int DEPTH_, int STAGES_,
          int RESIDENT_, int CLUSTER_, int RAGGED>
struct Shape {
  static constexpr int ROWS = ROWS_, COLS = COLS_, WARP_ROWS = WARP_ROWS_, WARP_COLS = WARP_COLS_;
  static constexpr int DEPTH = DEPTH_, STAGES = STAGES_, RESIDENT = RESIDENT_, CLUSTER = CLUSTER_;
  static constexpr bool RAGGED_A = RAGGED & 1, RAGGED_B = RAGGED & 2, RAGGED_C = RAGGED & 4;
  static constexpr int THREADS = 32 * (ROWS / WARP_ROWS) * (COLS / WARP_COLS);
  static constexpr bool PERSISTENT = false;  // Then a block does job after job.

  __device__ static int warpRow() { return threadIdx.x / 32 / (COLS / WARP_COLS) * WARP_ROWS; }
  __device__ static int warpCol() { return threadIdx.x / 32 % (COLS / WARP_COLS) * WARP_COLS; }
};
