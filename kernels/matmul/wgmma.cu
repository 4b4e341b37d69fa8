// Hopper: one thread asks the copy engine for whole tiles, and two groups of four warps multiply
// them where they lie. No thread computes an address in the loop or loads an operand.
#include "kernels/matmul/hopper.cuh"

template <typename T, int COLS, int STAGES>
__global__ void __launch_bounds__(256)
    matmul(const T*, const T*, T* C, int M, int N, int K, const __grid_constant__ TensorMap mapA,
           const __grid_constant__ TensorMap mapB) {
  Stage<T, COLS>* stages = dynamicShared<Stage<T, COLS>>();
  Barrier* arrived = reinterpret_cast<Barrier*>(stages + STAGES);
  const int firstRow = blockRow() * 128, firstCol = blockIdx.x * COLS;
  const int steps = (K + SIDE - 1) / SIDE;
  __builtin_assume(steps > 0);  // Or the compiler makes every product wait for the one before.

  const auto load = [&](int step) {
    Stage<T, COLS>& stage = stages[step % STAGES];
    Barrier& barrier = arrived[step % STAGES];
    barrier.arriveExpecting(sizeof stage);
    for (int i = 0; i < 2; ++i)
      loadBox(stage.As[i], mapA, firstRow + i * SIDE, step * SIDE, barrier);
    for (int j = 0; j < COLS / SIDE; ++j)
      loadBox(stage.Bs[j], mapB, step * SIDE, firstCol + j * SIDE, barrier);
  };
  if (threadIdx.x == 0) {
    for (int i = 0; i < STAGES; ++i) arrived[i].start(1);
    for (int step = 0; step < STAGES - 1 && step < steps; ++step) load(step);
  }
  __syncthreads();

  float sums[COLS / 2];
  for (int step = 0; step < steps; ++step) {
    const Stage<T, COLS>& stage = stages[step % STAGES];
    arrived[step % STAGES].wait(step / STAGES);
    startProduct<COLS>(sums, stage.As[threadIdx.x / 128], stage.Bs, step > 0);
    waitForProducts<1>();
    __syncthreads();  // Both groups have finished the step before, so its stage is free.
    if (threadIdx.x == 0 && step + STAGES - 1 < steps) load(step + STAGES - 1);
  }
  finishProducts(sums);

#pragma unroll
  for (int j = 0; j < COLS / 8; ++j)
    storeFragment(C, M, N, firstRow + threadIdx.x / 32 * 16, firstCol + 8 * j, &sums[4 * j]);
}
