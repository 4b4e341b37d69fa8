// Hopper: one thread asks the TMA unit for whole tiles, and two groups of four warps multiply
// them where they lie. No thread computes an address in the loop or loads an operand.
#include "kernels/matmul/advanced/wgmma.cuh"

template <typename T, int COLS, int STAGES>
__global__ void __launch_bounds__(256)
    matmul(const T*, const T*, T* C, int M, int N, int K, const __grid_constant__ CUtensorMap mapA,
           const __grid_constant__ CUtensorMap mapB) {
  Stage<T, COLS>* stages = sharedMemory<Stage<T, COLS>>();
  MBarrier* arrived = reinterpret_cast<MBarrier*>(stages + STAGES);
  const int firstRow = tileRow() * 128, firstCol = blockIdx.x * COLS;
  const int steps = (K + SIDE - 1) / SIDE;
  __builtin_assume(steps > 0);  // Or the compiler makes every product wait for the one before.

  const auto load = [&](int step) {
    Stage<T, COLS>& stage = stages[step % STAGES];
    MBarrier& barrier = arrived[step % STAGES];
    barrier.arriveExpectTx(sizeof stage);
    for (int i = 0; i < 2; ++i)
      tmaLoad(stage.As[i], mapA, firstRow + i * SIDE, step * SIDE, barrier);
    for (int j = 0; j < COLS / SIDE; ++j)
      tmaLoad(stage.Bs[j], mapB, step * SIDE, firstCol + j * SIDE, barrier);
  };
  if (threadIdx.x == 0) {
    for (int i = 0; i < STAGES; ++i) arrived[i].init(1);
    for (int step = 0; step < STAGES - 1 && step < steps; ++step) load(step);
  }
  __syncthreads();

  float sums[COLS / 2];
  for (int step = 0; step < steps; ++step) {
    const Stage<T, COLS>& stage = stages[step % STAGES];
    arrived[step % STAGES].wait(step / STAGES);
    wgmmaAsync<COLS>(sums, stage.As[threadIdx.x / 128], stage.Bs, step > 0);
    wgmmaWait<1>();
    __syncthreads();  // Both groups have finished the step before, so its stage is free.
    if (threadIdx.x == 0 && step + STAGES - 1 < steps) load(step + STAGES - 1);
  }
  wgmmaWaitFor(sums);

  // Each warp holds 16 rows of the tile, as 16 x 8 fragments side by side.
#pragma unroll
  for (int j = 0; j < COLS / 8; ++j)
    storeFragment(C, M, N, firstRow + threadIdx.x / 32 * 16, firstCol + 8 * j, &sums[4 * j]);
}

template <typename T, int COLS, int STAGES>
void launch(const T* A, const T* B, T* C, int M, int N, int K, CUtensorMap mapA, CUtensorMap mapB) {
  const int down = (M + 128 - 1) / 128, layers = (down + 65534) / 65535;  // See tileRow().
  const dim3 block(256);
  const dim3 grid((N + COLS - 1) / COLS, (down + layers - 1) / layers, layers);
  // The stages, and their barriers. hopper.cuh has boxes of 64 x 64.
  const int sharedBytes = STAGES * (128 + COLS) * 64 * sizeof(T) + 1024;
  cudaFuncSetAttribute(matmul<T, COLS, STAGES>, cudaFuncAttributeMaxDynamicSharedMemorySize,
                       sharedBytes);
  matmul<T, COLS, STAGES><<<grid, block, sharedBytes>>>(A, B, C, M, N, K, mapA, mapB);
}
