// wgmma, with which four warps together multiply boxes straight out of shared memory.
#pragma once

#include "kernels/matmul/advanced/hopper.cuh"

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
#define UP_TO_8 "%0,%1,%2,%3,%4,%5,%6,%7"
#define UP_TO_16 UP_TO_8 ",%8,%9,%10,%11,%12,%13,%14,%15"
#define UP_TO_24 UP_TO_16 ",%16,%17,%18,%19,%20,%21,%22,%23"
#define UP_TO_32 UP_TO_24 ",%24,%25,%26,%27,%28,%29,%30,%31"
#define UP_TO_40 UP_TO_32 ",%32,%33,%34,%35,%36,%37,%38,%39"
#define UP_TO_48 UP_TO_40 ",%40,%41,%42,%43,%44,%45,%46,%47"
#define UP_TO_56 UP_TO_48 ",%48,%49,%50,%51,%52,%53,%54,%55"
#define UP_TO_64 UP_TO_56 ",%56,%57,%58,%59,%60,%61,%62,%63"
#define UP_TO_72 UP_TO_64 ",%64,%65,%66,%67,%68,%69,%70,%71"
#define UP_TO_80 UP_TO_72 ",%72,%73,%74,%75,%76,%77,%78,%79"
#define UP_TO_88 UP_TO_80 ",%80,%81,%82,%83,%84,%85,%86,%87"
#define UP_TO_96 UP_TO_88 ",%88,%89,%90,%91,%92,%93,%94,%95"
#define UP_TO_104 UP_TO_96 ",%96,%97,%98,%99,%100,%101,%102,%103"
#define UP_TO_112 UP_TO_104 ",%104,%105,%106,%107,%108,%109,%110,%111"
#define UP_TO_120 UP_TO_112 ",%112,%113,%114,%115,%116,%117,%118,%119"
#define UP_TO_128 UP_TO_120 ",%120,%121,%122,%123,%124,%125,%126,%127"
#define WGMMA(type, cols, registers)                                                    \
  if constexpr (COLS == cols)                                                           \
  asm volatile(                                                                         \
      "{ .reg .pred add; setp.ne.b32 add, %130, 0; "                                    \
      "wgmma.mma_async.sync.aligned.m64n" #cols "k16.f32." type "." type " {" registers \
      "}, %128, %129, add, 1, 1, %131, %132; }"                                         \
      : SUMS_64(0), SUMS_64(64)                                                         \
      : "l"(a), "l"(b), "r"(int(add)), "n"(int(SWAPPED)), "n"(int(!SWAPPED))            \
      : "memory")
#define WGMMA_OF_ANY_WIDTH(type) \
  WGMMA(type, 16, UP_TO_8);      \
  WGMMA(type, 32, UP_TO_16);     \
  WGMMA(type, 48, UP_TO_24);     \
  WGMMA(type, 64, UP_TO_32);     \
  WGMMA(type, 80, UP_TO_40);     \
  WGMMA(type, 96, UP_TO_48);     \
  WGMMA(type, 112, UP_TO_56);    \
  WGMMA(type, 128, UP_TO_64);    \
  WGMMA(type, 144, UP_TO_72);    \
  WGMMA(type, 160, UP_TO_80);    \
  WGMMA(type, 176, UP_TO_88);    \
  WGMMA(type, 192, UP_TO_96);    \
  WGMMA(type, 208, UP_TO_104);   \
  WGMMA(type, 224, UP_TO_112);   \
  WGMMA(type, 240, UP_TO_120);   \
  WGMMA(type, 256, UP_TO_128)

// Starts sums (64 x COLS) = a (64 x 16) * b (16 x COLS), added to the old sums if `add`. All four
// warps call it. A warp gets 16 rows, as 16 x 8 fragments side by side. The operands are
// descriptors: of a box of A and then of B, or SWAPPED, which gives the transposed product.
template <int COLS, typename T, bool SWAPPED = false>
__device__ void wgmma(float (&sums)[COLS / 2], unsigned long long a, unsigned long long b,
                      bool add) {
  float all[128] = {};
#pragma unroll
  for (int i = 0; i < COLS / 2; ++i) all[i] = sums[i];
  FOR_TYPE(T, WGMMA_OF_ANY_WIDTH)
#pragma unroll
  for (int i = 0; i < COLS / 2; ++i) sums[i] = all[i];
}

// These two enclose a group of products, which is waited for as one.
__device__ inline void wgmmaFence() {
  asm volatile("wgmma.fence.sync.aligned;" ::: "memory");
}
__device__ inline void wgmmaCommit() {
  asm volatile("wgmma.commit_group.sync.aligned;" ::: "memory");
}

// Starts the products for the boxes' k from FIRST up to END, as one group.
template <int COLS, int FIRST = 0, int END = SIDE, typename T>
__device__ void wgmmaAsync(float (&sums)[COLS / 2], const Box<T>& a, const Box<T>* b, bool add) {
  wgmmaFence();
  // A descriptor counts its start in units of 16 bytes.
  const auto ofA = matrixDescriptor(&a), ofB = matrixDescriptor(b);
#pragma unroll
  for (int k = FIRST; k < END; k += 16)
    wgmma<COLS, T>(sums, ofA + k / 8, ofB + k * SIDE / 8, add || k > FIRST);
  wgmmaCommit();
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
