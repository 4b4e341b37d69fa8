// Warps specialise, and blocks stay. One thread only loads, and runs ahead into the next tile while
// two groups of four warps only multiply and store. Blocks work in pairs on tiles one above the
// other: each fetches half of the B that both need, and the TMA unit delivers it to both.
#include "kernels/matmul/advanced/wgmma.cuh"

constexpr int PAIR = 2;
// Rows of pairs that are walked together, so that their A and B stay in L2.
constexpr int BAND = 8;

template <typename T, int COLS, int STAGES>
struct Shared {
  Stage<T, COLS> stages[STAGES];
  Box<T> Cs[2][2];  // Two for each group, which take turns.
  MBarrier filled[STAGES], emptied[STAGES];
};

// Calls visit(firstRow, firstCol) for each tile of this block.
template <int COLS, typename Visit>
__device__ void forEachTile(int M, int N, Visit visit) {
  const int down = (M + PAIR * 128 - 1) / (PAIR * 128), across = (N + COLS - 1) / COLS;
  for (int tile = blockIdx.x / PAIR; tile < down * across; tile += gridDim.x / PAIR) {
    const int top = tile / (BAND * across) * BAND, height = min(BAND, down - top),
              inBand = tile - top * across;
    visit(((top + inBand % height) * PAIR + blockIdx.x % PAIR) * 128, inBand / height * COLS);
  }
}

// A group's 64 x 64 sums go to a box, swizzled as the TMA unit expects, and from there to C.
template <typename T>
__device__ void storeSums(const float* sums, Box<T>& box, const CUtensorMap& mapC, int row,
                          int col) {
  // stmatrix stores four 8 x 8 matrices, and each lane names one row of one of them: row lane % 16
  // of its warp's 16, in the left or the right half. The swizzle is an XOR of that half with the
  // row.
  const int thread = threadIdx.x % 128, lane = thread % 32, r = thread / 32 * 16 + lane % 16;
  const auto syncGroup = [] {
    asm volatile("bar.sync %0, 128;" ::"r"(threadIdx.x / 128) : "memory");
  };
  if (thread == 0) asm volatile("cp.async.bulk.wait_group.read 1;" ::: "memory");
  syncGroup();  // The box's last contents have left.
#pragma unroll
  for (int j = 0; j < 4; ++j, sums += 8) {
    asm volatile("stmatrix.sync.aligned.m8n8.x4.shared.b16 [%0], {%1,%2,%3,%4};" ::"r"(
                     sharedOffset(&box.at[r][((2 * j + lane / 16) ^ r % 8) * 8])),
                 "r"(packPair<T>(sums[0], sums[1])), "r"(packPair<T>(sums[2], sums[3])),
                 "r"(packPair<T>(sums[4], sums[5])), "r"(packPair<T>(sums[6], sums[7]))
                 : "memory");
  }
  asm volatile("fence.proxy.async.shared::cta;" ::: "memory");
  syncGroup();
  if (thread != 0) return;
  tmaStore(&box, mapC, row, col);
  asm volatile("cp.async.bulk.commit_group;");
}

template <typename T, int COLS, int STAGES>
__global__ void __cluster_dims__(PAIR, 1, 1) __launch_bounds__(384, 1)
    matmul(const T*, const T*, T*, int M, int N, int K, const __grid_constant__ CUtensorMap mapA,
           const __grid_constant__ CUtensorMap mapB, const __grid_constant__ CUtensorMap mapC) {
  Shared<T, COLS, STAGES>& shared = *sharedMemory<Shared<T, COLS, STAGES>>();
  const int steps = (K + SIDE - 1) / SIDE, group = threadIdx.x / 128 - 1;
  if (threadIdx.x < STAGES) {
    shared.filled[threadIdx.x].init(1);
    shared.emptied[threadIdx.x].init(2 * PAIR);
  }
  clusterSync();

  unsigned turn = 0;  // Counts steps across tiles: it picks the stage and its barriers' phase.
  if (threadIdx.x == 0) {
    forEachTile<COLS>(M, N, [&](int firstRow, int firstCol) {
      for (int step = 0; step < steps; ++step, ++turn) {
        Stage<T, COLS>& stage = shared.stages[turn % STAGES];
        MBarrier& filled = shared.filled[turn % STAGES];
        shared.emptied[turn % STAGES].wait(turn / STAGES + 1);
        filled.arriveExpectTx(sizeof stage);
        for (int i = 0; i < 2; ++i)
          tmaLoad(stage.As[i], mapA, firstRow + i * SIDE, step * SIDE, filled);
        for (int j = blockIdx.x % PAIR; j < COLS / SIDE; j += PAIR) {
          tmaLoad<PAIR>(stage.Bs[j], mapB, step * SIDE, firstCol + j * SIDE, filled);
        }
      }
    });
  } else if (group >= 0) {
    const auto release = [&](unsigned finished) {
      if (threadIdx.x % 128 < PAIR) shared.emptied[finished % STAGES].arriveIn(threadIdx.x % 128);
    };
    float sums[COLS / 2];
    forEachTile<COLS>(M, N, [&](int firstRow, int firstCol) {
      for (int step = 0; step < steps; ++step, ++turn) {
        const Stage<T, COLS>& stage = shared.stages[turn % STAGES];
        shared.filled[turn % STAGES].wait(turn / STAGES);
        wgmmaAsync<COLS>(sums, stage.As[group], stage.Bs, step > 0);
        wgmmaWait<1>();
        if (step > 0) release(turn - 1);
      }
      wgmmaWaitFor(sums);
      release(turn - 1);
#pragma unroll
      for (int j = 0; j < COLS / SIDE; ++j) {
        storeSums(&sums[32 * j], shared.Cs[group][j % 2], mapC, firstRow + group * SIDE,
                  firstCol + j * SIDE);
      }
    });
    if (threadIdx.x % 128 == 0) asm volatile("cp.async.bulk.wait_group.read 0;" ::: "memory");
  }
  __syncwarp();
  clusterSync();  // A block must outlive the arrivals that its partner sends it.
}

template <typename T, int COLS, int STAGES>
void launch(const T* A, const T* B, T* C, int M, int N, int K, CUtensorMap mapA, CUtensorMap mapB,
            CUtensorMap mapC) {
  int sms;
  cudaDeviceGetAttribute(&sms, cudaDevAttrMultiProcessorCount, 0);
  // The fewest pairs that need no more rounds than the whole card would.
  const long long tiles =
      (long long)((M + PAIR * 128 - 1) / (PAIR * 128)) * ((N + COLS - 1) / COLS);
  const long long pairs = max(1, sms / PAIR), rounds = (tiles + pairs - 1) / pairs;
  const dim3 block(384);
  const dim3 grid(PAIR * ((tiles + rounds - 1) / rounds));
  // The stages, four boxes of 64 x 64 for the output, and the barriers.
  const int sharedBytes = (STAGES * (128 + COLS) * 64 + 4 * 64 * 64) * sizeof(T) + 1024;
  cudaFuncSetAttribute(matmul<T, COLS, STAGES>, cudaFuncAttributeMaxDynamicSharedMemorySize,
                       sharedBytes);
  matmul<T, COLS, STAGES><<<grid, block, sharedBytes>>>(A, B, C, M, N, K, mapA, mapB, mapC);
}
