// Asynchronous copies (cp.async), which go from global to shared memory without passing through a
// register, and the pipeline that keeps them ahead of the arithmetic.
#pragma once

#include "kernels/matmul/advanced/block.cuh"

// One of several even parts of a stage's copies.
struct CopyPart {
  int index, count;
};

// The first `rows` and `cols` of a matrix whose rows lie `pitch` elements apart.
template <typename T>
struct Matrix {
  T* at;
  int rows, cols, pitch;
};

// Starts a copy of BYTES, of which those past `bytes` become zero.
template <int BYTES>
__device__ void cpAsync(void* to, const void* from, int bytes) {
  if constexpr (BYTES == 16) {
    asm volatile("cp.async.cg.shared.global.L2::128B [%0], [%1], 16, %2;" ::"r"(sharedOffset(to)),
                 "l"(from), "r"(bytes));
  } else {
    asm volatile("cp.async.ca.shared.global.L2::128B [%0], [%1], %2, %3;" ::"r"(sharedOffset(to)),
                 "l"(from), "n"(BYTES), "r"(bytes));
  }
}

// Starts a part of the block's copy of a ROWS x COLS tile, BYTES at a time, to where
// place(row, col) says. What lies outside the matrix becomes zero. At most LANES threads share a
// row; with fewer, more of a thread's pieces lie a constant apart and need no address of their own.
template <int ROWS, int COLS, int THREADS, int BYTES = 16, int LANES = THREADS, typename T,
          typename Place>
__device__ void cpAsyncTile(Matrix<const T> matrix, int firstRow, int firstCol, CopyPart part,
                            Place place) {
  constexpr int WIDTH = BYTES / sizeof(T), PIECES = COLS / WIDTH, EVEN = PIECES & -PIECES;
  constexpr int ACROSS = EVEN < LANES ? EVEN : LANES;
  constexpr int DOWN = THREADS / ACROSS, PASSES = PIECES / ACROSS;
  // The threads stand in DOWN rows of ACROSS, and that rectangle moves over the tile piece by
  // piece.
  const int row = threadIdx.x / ACROSS, col = threadIdx.x % ACROSS * WIDTH;
  const char* first = reinterpret_cast<const char*>(
      matrix.at + (long long)(firstRow + row) * matrix.pitch + firstCol + col);
#pragma unroll
  for (int piece = part.index; piece < (ROWS + DOWN - 1) / DOWN * PASSES; piece += part.count) {
    const int down = piece / PASSES * DOWN, right = piece % PASSES * ACROSS * WIDTH;
    if (down + DOWN > ROWS && row + down >= ROWS) continue;
    const char* from = first + (long long)matrix.pitch * int(down * sizeof(T)) + right * sizeof(T);
    const bool inside = down < matrix.rows - firstRow - row && right < matrix.cols - firstCol - col;
    cpAsync<BYTES>(place(row + down, col + right), from, inside ? BYTES : 0);
  }
}

// The same, for a whole matrix.
template <int ROWS, int COLS, int THREADS, int BYTES = 16, int LANES = THREADS, typename T,
          typename Place>
__device__ void cpAsyncTile(const T* matrix, int rows, int cols, int firstRow, int firstCol,
                            CopyPart part, Place place) {
  cpAsyncTile<ROWS, COLS, THREADS, BYTES, LANES>(Matrix<const T>{matrix, rows, cols, cols},
                                                 firstRow, firstCol, part, place);
}

// Closes the group of copies just started, and waits until the block has its next stage.
template <int STAGES>
__device__ void cpAsyncWait() {
  asm volatile("cp.async.commit_group; cp.async.wait_group %0;" ::"n"(STAGES - 2) : "memory");
  __syncthreads();
}

// Works through `steps` slices of K, each in PARTS parts, with three things under way at once:
// - copy(stage, step, part): global to shared memory, STAGES - 1 steps ahead, a little at a time;
// - fetch(stage, part): shared memory to registers, one part ahead;
// - multiply(operands): on what fetch returned.
// UNROLLED writes a step out for each stage, which makes every shared address a constant offset.
template <int STAGES, int PARTS, bool UNROLLED = false, typename Copy, typename Fetch,
          typename Multiply>
__device__ void runPipeline(int steps, Copy copy, Fetch fetch, Multiply multiply) {
  for (int step = 0; step < STAGES - 1; ++step) {
    if (step > 0) asm volatile("cp.async.commit_group;");
    copy(step, step, CopyPart{0, 1});
  }
  cpAsyncWait<STAGES>();
  int stage = 0, freed = STAGES - 1;
  auto next = fetch(stage, 0);
  const auto runStep = [&](int step) {
#pragma unroll
    for (int part = 0; part < PARTS; ++part) {
      const auto current = next;
      if (part == PARTS - 1) {
        cpAsyncWait<STAGES>();
        freed = stage;
        stage = stage + 1 == STAGES ? 0 : stage + 1;
      }
      next = fetch(stage, (part + 1) % PARTS);
      if (part < PARTS - 1) copy(freed, step + STAGES - 1, CopyPart{part, PARTS - 1});
      multiply(current);
    }
  };
#pragma unroll 1
  for (int step = 0; step < steps;) {
    if constexpr (UNROLLED) stage = 0, freed = STAGES - 1;  // As they were; now the compiler knows.
#pragma unroll
    for (int turn = 0; turn < (UNROLLED ? STAGES : 1); ++turn) {
      runStep(step);
      if (++step == steps) break;
    }
  }
  asm volatile("cp.async.wait_all;" ::: "memory");
}
