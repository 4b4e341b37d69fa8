// Hopper's asynchronous units: the Tensor Memory Accelerator (TMA), the barriers that count its
// bytes, and wgmma, with which four warps together multiply straight out of shared memory.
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

template <typename T, int ROWS>
__device__ void tmaStore(const Box<T, ROWS>& box, const CUtensorMap& map, int row, int col) {
  asm volatile(
      "cp.async.bulk.tensor.2d.global.shared::cta.bulk_group [%0, {%1, %2}], [%3];" ::"l"(&map),
      "r"(col), "r"(row), "r"(sharedOffset(&box))
      : "memory");
  asm volatile("cp.async.bulk.commit_group;");
}

// How wgmma finds an operand: its start, 8,192 bytes from box to box, 1,024 bytes from eight rows
// to the next eight, and the 128-byte swizzle.
__device__ inline unsigned long long matrixDescriptor(const void* start) {
  return (sharedOffset(start) & 0x3FFFF) >> 4 | 512ULL << 16 | 64ULL << 32 | 1ULL << 62;
}

// wgmma names each of its registers. This passes 128 every time, and the compiler drops those that
// a narrower product leaves out.
#define SUMS_4(i) "+f"(all[i]), "+f"(all[i + 1]), "+f"(all[i + 2]), "+f"(all[i + 3])
#define SUMS_16(i) SUMS_4(i), SUMS_4(i + 4), SUMS_4(i + 8), SUMS_4(i + 12)
#define SUMS_64(i) SUMS_16(i), SUMS_16(i + 16), SUMS_16(i + 32), SUMS_16(i + 48)
#define UP_TO_16 "%0,%1,%2,%3,%4,%5,%6,%7,%8,%9,%10,%11,%12,%13,%14,%15"
#define UP_TO_32 UP_TO_16 ",%16,%17,%18,%19,%20,%21,%22,%23,%24,%25,%26,%27,%28,%29,%30,%31"
#define UP_TO_48 UP_TO_32 ",%32,%33,%34,%35,%36,%37,%38,%39,%40,%41,%42,%43,%44,%45,%46,%47"
#define UP_TO_64 UP_TO_48 ",%48,%49,%50,%51,%52,%53,%54,%55,%56,%57,%58,%59,%60,%61,%62,%63"
#define UP_TO_80 UP_TO_64 ",%64,%65,%66,%67,%68,%69,%70,%71,%72,%73,%74,%75,%76,%77,%78,%79"
#define UP_TO_96 UP_TO_80 ",%80,%81,%82,%83,%84,%85,%86,%87,%88,%89,%90,%91,%92,%93,%94,%95"
#define UP_TO_112 \
  UP_TO_96 ",%96,%97,%98,%99,%100,%101,%102,%103,%104,%105,%106,%107,%108,%109,%110,%111"
#define UP_TO_128 \
  UP_TO_112 ",%112,%113,%114,%115,%116,%117,%118,%119,%120,%121,%122,%123,%124,%125,%126,%127"
#define WGMMA(type, cols, registers)                                                    \
  if constexpr (COLS == cols)                                                           \
  asm volatile(                                                                         \
      "{ .reg .pred add; setp.ne.b32 add, %130, 0; "                                    \
      "wgmma.mma_async.sync.aligned.m64n" #cols "k16.f32." type "." type " {" registers \
      "}, %128, %129, add, 1, 1, 0, 1; }"                                               \
      : SUMS_64(0), SUMS_64(64)                                                         \
      : "l"(a), "l"(b), "r"(int(add))                                                   \
      : "memory")
#define WGMMA_OF_ANY_WIDTH(type) \
  WGMMA(type, 64, UP_TO_32);     \
  WGMMA(type, 96, UP_TO_48);     \
  WGMMA(type, 128, UP_TO_64);    \
  WGMMA(type, 160, UP_TO_80);    \
  WGMMA(type, 192, UP_TO_96);    \
  WGMMA(type, 224, UP_TO_112);   \
  WGMMA(type, 256, UP_TO_128)

// Starts sums (64 x COLS) = a (64 x 16) * b (16 x COLS), added to the old sums if `add`. All four
// warps call it. A warp gets 16 rows, as 16 x 8 fragments side by side.
template <int COLS, typename T>
__device__ void wgmma(float (&sums)[COLS / 2], unsigned long long a, unsigned long long b,
                      bool add) {
  float all[128] = {};
#pragma unroll
  for (int i = 0; i < COLS / 2; ++i) all[i] = sums[i];
  FOR_TYPE(T, WGMMA_OF_ANY_WIDTH)
#pragma unroll
  for (int i = 0; i < COLS / 2; ++i) sums[i] = all[i];
}

// Starts the products for the boxes' k from FIRST up to END, as one group to wait for.
template <int COLS, int FIRST = 0, int END = SIDE, typename T>
__device__ void wgmmaAsync(float (&sums)[COLS / 2], const Box<T>& a, const Box<T>* b, bool add) {
  asm volatile("wgmma.fence.sync.aligned;" ::: "memory");
  // A descriptor counts its start in units of 16 bytes.
  const auto ofA = matrixDescriptor(&a), ofB = matrixDescriptor(b);
#pragma unroll
  for (int k = FIRST; k < END; k += 16)
    wgmma<COLS, T>(sums, ofA + k / 8, ofB + k * SIDE / 8, add || k > FIRST);
  asm volatile("wgmma.commit_group.sync.aligned;" ::: "memory");
}

// Waits until at most PENDING products are unfinished.
template <int PENDING>
__device__ void wgmmaWait() {
  asm volatile("wgmma.wait_group.sync.aligned %0;" ::"n"(PENDING) : "memory");
}

// The same, and keeps the compiler from reading these sums any sooner.
template <int PENDING = 0, int COUNT>
__device__ void wgmmaWaitFor(float (&sums)[COUNT]) {
  wgmmaWait<PENDING>();
#pragma unroll
  for (float& sum : sums) asm volatile("" : "+f"(sum)::"memory");
}

// It orders no memory, which would cost a microsecond. MBarrier::init() has a fence of its own.
__device__ inline void clusterSync() {
  asm volatile("barrier.cluster.arrive.relaxed; barrier.cluster.wait;" ::: "memory");
}

// Stores 16 x 64 of a warp's sums in 16 rows of a box. The instruction stores four 8 x 8 matrices,
// and each lane names one row of one of them: row lane % 16, in the left or the right half. The
// swizzle is an XOR of that half with the row.
template <typename T>
__device__ void stmatrix(T (*rows)[SIDE], const float* sums) {
  const int lane = threadIdx.x % 32;
#pragma unroll
  for (int j = 0; j < 4; ++j, sums += 8) {
    asm volatile("stmatrix.sync.aligned.m8n8.x4.shared.b16 [%0], {%1,%2,%3,%4};" ::"r"(
                     sharedOffset(&rows[lane % 16][((2 * j + lane / 16) ^ lane % 8) * 8])),
                 "r"(packPair<T>(sums[0], sums[1])), "r"(packPair<T>(sums[2], sums[3])),
                 "r"(packPair<T>(sums[4], sums[5])), "r"(packPair<T>(sums[6], sums[7]))
                 : "memory");
  }
}

// 64 values of K for a 128 x COLS tile of C.
template <typename T, int COLS>
struct Stage {
  Box<T> As[2];
  Box<T> Bs[COLS / SIDE];
};
