// No one tile suits every problem. A large tile reuses each loaded value more often, but it makes
// few blocks: at 1024 x 1024, tiles of 128 x 256 leave 100 of an H100's 132 SMs idle. And blocks
// run in waves, so one tile too many can double the time. Here the tile is a template parameter.
// The host estimates the time of each shape for this problem and card, and compiles the best.
#include "kernels/matmul/advanced/tiles.cuh"

template <typename T, typename Tile>
__global__ void __launch_bounds__(Tile::THREADS, Tile::RESIDENT)
    matmul(const T* A, const T* B, T* C, int M, int N, int K, int tiles,
           const __grid_constant__ CUtensorMap mapA, const __grid_constant__ CUtensorMap mapB,
           const __grid_constant__ CUtensorMap mapC) {
  const Problem<T> problem{{A, M, K, K}, {B, K, N, N}, {C, M, N, N}, &mapA, &mapB, &mapC};
  Tile::run(problem, tiles, [&](int tile) { return wholeTile<Tile>(tile, M, N, K); });
}

template <typename T, typename Acc, typename Tile>
void launch(const T* A, const T* B, T* C, int M, int N, int K, CUtensorMap mapA, CUtensorMap mapB,
            CUtensorMap mapC) {
  int sms;
  cudaDeviceGetAttribute(&sms, cudaDevAttrMultiProcessorCount, 0);
  const int tiles = ((M + Tile::ROWS - 1) / Tile::ROWS) * ((N + Tile::COLS - 1) / Tile::COLS);
  // Persistent blocks: the fewest that need no more waves than the whole card would.
  const int places = sms * Tile::RESIDENT / Tile::CLUSTER, waves = (tiles + places - 1) / places;
  int clusters = tiles;
  if (Tile::PERSISTENT) clusters = (tiles + waves - 1) / waves;
  launchEx(matmul<T, Tile>, clusters * Tile::CLUSTER, Tile::THREADS, Tile::SHARED_BYTES,
           Tile::CLUSTER, A, B, C, M, N, K, tiles, mapA, mapB, mapC);
}
