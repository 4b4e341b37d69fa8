// Right: groups of 16 lanes fold with barriers of their own, unevenly often, and half the block
// leaves early. Every thread stores the same value in one flag.
#include <cooperative_groups.h>
namespace cg = cooperative_groups;

template <typename T, int BLOCK>
__global__ void reduce(const T* values, double* total, long long n) {
  __shared__ T cell[BLOCK];
  __shared__ int started;
  const int me = threadIdx.x;
  const long long i = (long long)blockIdx.x * BLOCK + me;
  started = 1;
  cell[me] = i < n ? values[i] : 0;
  if (__syncthreads_count(i < n) == 0 || me >= BLOCK / 2) return;
  cell[me] += cell[me + BLOCK / 2] * started;
  const auto group = cg::tiled_partition<16>(cg::this_thread_block());
  if (me % 32 < 16) group.sync();
  for (int gap = 8; gap > 0; gap /= 2) {
    group.sync();  // Between the folds.
    if (me % 16 < gap) cell[me] += cell[me + gap];
  }
  __syncwarp();
  if (me % 32 == 0) atomicAdd(total, double(cell[me] + cell[me + 16]));
}
