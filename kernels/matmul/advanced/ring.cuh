// Stages in shared memory that one thread fills through the TMA unit and groups of four warps
// empty, as in persistent.cu. A turn counts the stages that have passed; it picks one, and a phase.
#pragma once

#include "kernels/matmul/advanced/wgmma.cuh"

// From a shuffle, the compiler knows that the lanes agree, and keeps what follows from this number
// in the uniform registers that wgmma and the TMA unit read.
__device__ inline int warpIndex() {
  return __shfl_sync(0xffffffff, threadIdx.x / 32, 0);
}

// True in one lane of the warp.
__device__ inline bool electOne() {
  int elected;
  asm volatile("{ .reg .pred p; elect.sync _|p, 0xffffffff; selp.b32 %0, 1, 0, p; }"
               : "=r"(elected));
  return elected;
}

// A block has ROWS of A and COLS of B. A cluster is DOWN blocks one above the other, which share
// the fetching of B, or ACROSS blocks side by side, which share that of A.
template <typename T, int ROWS, int COLS, int STAGES, int DOWN, int ACROSS>
struct Ring {
  static_assert(DOWN == 1 || ACROSS == 1);
  static constexpr int CLUSTER = DOWN * ACROSS;
  static constexpr int BOXES = COLS / SIDE;
  struct Stage {
    Box<T, ROWS / ACROSS> As[ACROSS];
    Box<T> Bs[BOXES];
  };
  Stage stages[STAGES];
  MBarrier filled[STAGES], emptied[STAGES];

  __device__ void init(int groups, const CUtensorMap& mapA, const CUtensorMap& mapB) {
    if (threadIdx.x < STAGES) {
      filled[threadIdx.x].init(1);
      emptied[threadIdx.x].init(groups * CLUSTER);
    }
    if (threadIdx.x / 2 == 16)
      asm volatile("prefetch.tensormap [%0];" ::"l"(threadIdx.x % 2 ? &mapA : &mapB) : "memory");
    __syncthreads();
    if constexpr (CLUSTER > 1) clusterSync();
  }

  __device__ void fill(unsigned turn, const CUtensorMap& mapA, const CUtensorMap& mapB, int row,
                       int col, int k) {
    Stage& stage = stages[turn % STAGES];
    MBarrier& arrived = filled[turn % STAGES];
    emptied[turn % STAGES].wait(turn / STAGES + 1);
    arrived.arriveExpectTx(sizeof stage);
    const int share = blockIdx.x % ACROSS;
    tmaLoad<ACROSS>(stage.As[share], mapA, row + share * (ROWS / ACROSS), k, arrived);
#pragma unroll
    for (int j = 0; j < BOXES; ++j) {
      if (j % DOWN == blockIdx.x % DOWN)
        tmaLoad<DOWN>(stage.Bs[j], mapB, k, col + j * SIDE, arrived);
    }
  }

  __device__ const Stage& take(unsigned turn) {
    filled[turn % STAGES].wait(turn / STAGES);
    return stages[turn % STAGES];
  }

  __device__ void release(unsigned turn) {
    if (threadIdx.x % 128 >= CLUSTER) return;
    CLUSTER > 1 ? emptied[turn % STAGES].arriveIn(threadIdx.x % 128)
                : emptied[turn % STAGES].arrive();
  }

  // A block must outlive the arrivals that its partner sends it.
  __device__ void finish() {
    __syncwarp();
    if constexpr (CLUSTER > 1) clusterSync();
  }
};
