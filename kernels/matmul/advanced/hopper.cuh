// Hopper's Tensor Memory Accelerator (TMA), and the barriers that count its bytes.
#pragma once

#include <cuda.h>

#include "kernels/matmul/advanced/tensor.cuh"

// A CUtensorMap describes a matrix to the TMA unit, which moves it in swizzled boxes that are 64
// elements wide. It reads zeros outside the matrix and writes nothing there, so the kernels need no
// edge guards. The host makes one with cuTensorMapEncodeTiled.
constexpr int SIDE = 64;
template <typename T, int ROWS = SIDE>
struct alignas(1024) Box {
  T at[ROWS][SIDE];
};

// Completes a phase when its arrivals and the bytes that it was told to expect are all in.
struct MBarrier {
  unsigned long long state;

  __device__ void init(int arrivals) {
    asm volatile("mbarrier.init.shared::cta.b64 [%0], %1;" ::"r"(sharedOffset(this)),
                 "r"(arrivals));
    asm volatile("fence.mbarrier_init.release.cluster;" ::: "memory");
  }
  __device__ void arriveExpectTx(int bytes) {
    asm volatile("mbarrier.arrive.expect_tx.shared::cta.b64 _, [%0], %1;" ::"r"(sharedOffset(this)),
                 "r"(bytes)
                 : "memory");
  }
  __device__ void arrive() {
    asm volatile("mbarrier.arrive.shared::cta.b64 _, [%0];" ::"r"(sharedOffset(this)) : "memory");
  }
  // At the same barrier in the cluster's block with this rank.
  __device__ void arriveIn(int rank) {
    asm volatile(
        "{ .reg .b32 remote; mapa.shared::cluster.u32 remote, %0, %1;"
        "mbarrier.arrive.shared::cluster.b64 _, [remote]; }" ::"r"(sharedOffset(this)),
        "r"(rank)
        : "memory");
  }
  __device__ void wait(int phase) {
    for (int done = 0; !done;) {
      asm volatile(
          "{ .reg .pred p; mbarrier.try_wait.parity.shared::cta.b64 p, [%1], %2; selp.b32 %0, 1, "
          "0, p; }"
          : "=r"(done)
          : "r"(sharedOffset(this)), "r"(phase % 2)
          : "memory");
    }
  }
};

// With BLOCKS above 1, the box lands at the same place in each block of the cluster.
template <int BLOCKS = 1, typename T, int ROWS>
__device__ void tmaLoad(Box<T, ROWS>& box, const CUtensorMap& map, int row, int col,
                        MBarrier& arrived) {
  if constexpr (BLOCKS == 1) {
    asm volatile(
        "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes [%0], [%1, "
        "{%2, %3}], [%4];" ::"r"(sharedOffset(&box)),
        "l"(&map), "r"(col), "r"(row), "r"(sharedOffset(&arrived))
        : "memory");
  } else {
    asm volatile(
        "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::"
        "cluster [%0], [%1, {%2, %3}], [%4], %5;" ::"r"(sharedOffset(&box)),
        "l"(&map), "r"(col), "r"(row), "r"(sharedOffset(&arrived)), "h"(short((1 << BLOCKS) - 1))
        : "memory");
  }
}

// From a box, or from as many of its rows as the map was made for.
__device__ inline void tmaStore(const void* box, const CUtensorMap& map, int row, int col) {
  asm volatile(
      "cp.async.bulk.tensor.2d.global.shared::cta.bulk_group [%0, {%1, %2}], [%3];" ::"l"(&map),
      "r"(col), "r"(row), "r"(sharedOffset(box))
      : "memory");
}

// It orders no memory, which would cost a microsecond. MBarrier::init() has a fence of its own.
__device__ inline void clusterSync() {
  asm volatile("barrier.cluster.arrive.relaxed; barrier.cluster.wait;" ::: "memory");
}

// 64 values of K for a 128 x COLS tile of C.
template <typename T, int COLS>
struct Stage {
  Box<T> As[2];
  Box<T> Bs[COLS / SIDE];
};
