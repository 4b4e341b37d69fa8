// The 16-bit types with mma.sync, as in mma.cu.
#pragma once

#include "kernels/matmul/advanced/job.cuh"
#include "kernels/matmul/advanced/mma.cuh"

// A piece of A or B in shared memory. No asynchronous copy moves as little as one 16-bit element.
// So a ragged row is copied from the 16-byte boundary before it, and lies up to seven elements to
// the right, in its padding. ldmatrix cannot read that, and the lanes load their own elements.
template <typename T, int ROWS, int COLS, bool RAGGED>
struct PaddedRows {
  T at[ROWS][COLS + 8];

  __device__ T* place(unsigned row, unsigned col) { return &at[row][col]; }

  template <int THREADS>
  __device__ void copy(Matrix<const T> matrix, int firstRow, int firstCol, CopyPart part) {
    if constexpr (RAGGED) {
      constexpr int PIECES = COLS / 8 + 1;
#pragma unroll
      for (int i = part.index * THREADS; i < ROWS * PIECES; i += part.count * THREADS) {
        const int row = (i + threadIdx.x) / PIECES, col = (i + threadIdx.x) % PIECES * 8;
        if (i + THREADS > ROWS * PIECES && row >= ROWS) continue;
        const int first = firstCol + col - shiftOf(row, matrix.pitch);
        const int count = firstRow + row < matrix.rows ? min(max(matrix.cols - first, 0), 8) : 0;
        cpAsync<16>(place(row, col), matrix.at + (long long)(firstRow + row) * matrix.pitch + first,
                    2 * count);
      }
    } else {
      cpAsyncTile<ROWS, COLS, THREADS, 16, 8>(matrix, firstRow, firstCol, part,
                                              [&](int r, int c) { return place(r, c); });
    }
  }

  // Loads a 16 x 16 fragment, into the registers that ldmatrix would.
  template <bool TRANSPOSED>
  __device__ void load(unsigned (&to)[4], int row, int col, int pitch) {
    const int lane = threadIdx.x % 32;
    if constexpr (RAGGED) {
      const auto element = [&](int piece, int second) -> unsigned {
        const int along = lane % 4 * 2 + second, r = TRANSPOSED ? along : lane / 4;
        const int c = (TRANSPOSED ? lane / 4 : along) + shiftOf(r, pitch);
        return reinterpret_cast<unsigned short&>(
            at[row + piece % 2 * 8 + r][col + piece / 2 * 8 + c]);
      };
      for (int i = 0; i < 4; ++i) to[i] = __byte_perm(element(i, 0), element(i, 1), 0x5410);
    } else {
      ldmatrix<TRANSPOSED>(to, *this, row, col, lane);
    }
  }

  // Tiles start at multiples of eight rows and columns, so only the row inside the tile counts.
  __device__ static int shiftOf(unsigned row, unsigned pitch) {
    return row * pitch % 8;
  }
};

template <typename T, typename S>
struct MmaTile : S {
  using Acc = float;
  static constexpr int DOWN = S::WARP_ROWS / 16, ACROSS = S::WARP_COLS / 8;
  struct Stage {
    PaddedRows<T, S::ROWS, S::DEPTH, S::RAGGED_A> As;
    PaddedRows<T, S::DEPTH, S::COLS, S::RAGGED_B> Bs;
  };
  struct Operands {
    unsigned a[DOWN][4], b[ACROSS / 2][4];
  };
  static constexpr int SHARED_BYTES = S::STAGES * sizeof(Stage);

  template <typename JobAt>
  __device__ static void run(const Problem<T>& problem, int, JobAt jobAt) {
    Stage* stages = sharedMemory<Stage>();
    const Job<Acc> job = jobAt(blockIdx.x);
    Matrix<const T> A = problem.A, B = problem.B;
    A.cols = B.rows = job.endK;
    const int warpRow = S::warpRow(), warpCol = S::warpCol();
    float sums[DOWN][ACROSS][4] = {};

    const auto copy = [&](int stage, int step, CopyPart part) {
      const int firstK = job.firstK + step * S::DEPTH;
      stages[stage].As.template copy<S::THREADS>(A, job.firstRow, firstK, part);
      stages[stage].Bs.template copy<S::THREADS>(B, firstK, job.firstCol, part);
    };
    const auto fetch = [&](int stage, int part) {
      Operands x;
      for (int i = 0; i < DOWN; ++i)
        stages[stage].As.template load<false>(x.a[i], warpRow + 16 * i, 16 * part, A.pitch);
      for (int j = 0; j < ACROSS / 2; ++j)
        stages[stage].Bs.template load<true>(x.b[j], 16 * part, warpCol + 16 * j, B.pitch);
      return x;
    };
    const auto multiply = [&](const Operands& x) {
#pragma unroll
      for (int i = 0; i < DOWN; ++i) {
        for (int n = 0; n < ACROSS; ++n) {
          const int j = i % 2 == 0 ? n : ACROSS - 1 - n;
          mmaSync<T>(sums[i][j], x.a[i], &x.b[j / 2][j % 2 * 2]);
        }
      }
    };
    waitForKernelBefore();
    runPipeline<S::STAGES, S::DEPTH / 16>((job.endK - job.firstK + S::DEPTH - 1) / S::DEPTH, copy,
                                          fetch, multiply);

    if (job.part) {
      storeSums<false>(inPart<S::COLS>(problem.C, job), warpRow, warpCol, sums);
    } else {
      storeSums<S::RAGGED_C>(inC(problem.C, job), warpRow, warpCol, sums);
    }
  }
};
