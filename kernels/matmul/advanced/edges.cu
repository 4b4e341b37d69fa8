// Any size. The tiles at the bottom and the right are the easy part: they read zeros outside the
// matrix, and store nothing there. The hard part is a ragged matrix, whose rows are no multiple of
// 16 bytes long. Its rows start anywhere, and a 16-byte copy must start at a multiple of 16.
// There are two cures:
// - In place: the Tile reads ragged rows as they are, in narrower pieces. That costs instructions
//   each time a value is read, so it suits a matrix that is read once or twice.
// - Padded: a first kernel copies the matrix to rows of a better length, their pitch. That costs
//   one more trip through memory, however often the matrix is read afterwards.
#include "kernels/matmul/advanced/pad.cuh"
#include "kernels/matmul/advanced/tiles.cuh"

template <typename T, typename Tile>
__global__ void __launch_bounds__(Tile::THREADS, Tile::RESIDENT)
    matmul(const T* A, const T* B, T* C, int M, int N, int K, int pitchA, int pitchB, int tiles,
           const __grid_constant__ CUtensorMap mapA, const __grid_constant__ CUtensorMap mapB,
           const __grid_constant__ CUtensorMap mapC) {
  const Problem<T> problem{{A, M, K, pitchA}, {B, K, N, pitchB}, {C, M, N, N}, &mapA, &mapB, &mapC};
  Tile::run(problem, tiles, [&](int tile) { return wholeTile<Tile>(tile, M, N, K); });
}

// Where PAD_A is 0, paddedA is A itself and PITCH_A is K. B is treated likewise.
template <typename T, typename Acc, typename Tile, int PAD_A, int PAD_B, int PITCH_A, int PITCH_B>
void launch(const T* A, const T* B, T* C, int M, int N, int K, CUtensorMap mapA, CUtensorMap mapB,
            CUtensorMap mapC, T* paddedA, T* paddedB) {
  const long long piecesA = PAD_A * M * (PITCH_A * sizeof(T) / 16);
  const long long piecesB = PAD_B * K * (PITCH_B * sizeof(T) / 16);
  if (PAD_A || PAD_B)
    padRows<T><<<(piecesA + piecesB + 255) / 256, 256>>>(A, B, paddedA, paddedB, N, K, PITCH_A,
                                                         PITCH_B, piecesA, piecesB);

  int sms;
  cudaDeviceGetAttribute(&sms, cudaDevAttrMultiProcessorCount, 0);
  const int tiles = ((M + Tile::ROWS - 1) / Tile::ROWS) * ((N + Tile::COLS - 1) / Tile::COLS);
  // Persistent blocks: the fewest that need no more waves than the whole card would.
  const int places = sms * Tile::RESIDENT / Tile::CLUSTER, waves = (tiles + places - 1) / places;
  int clusters = tiles;
  if (Tile::PERSISTENT) clusters = (tiles + waves - 1) / waves;
  launchEx(matmul<T, Tile>, clusters * Tile::CLUSTER, Tile::THREADS, Tile::SHARED_BYTES,
           Tile::CLUSTER, paddedA, paddedB, C, M, N, K, PITCH_A, PITCH_B, tiles, mapA, mapB, mapC);
}
