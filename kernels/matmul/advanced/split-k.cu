// Split-K. Tiles run in waves, and the last wave is seldom full; a small output does not even fill
// the first. So the tiles of that wave are cut along K into several jobs each, which fill the idle
// SMs. Each job writes its sums to scratch memory, and a second kernel adds them up.
// With the shapes of fitted.cu and the cures of edges.cu, this takes any size.
#include "kernels/matmul/advanced/pad.cuh"
#include "kernels/matmul/advanced/parts.cuh"
#include "kernels/matmul/advanced/tiles.cuh"

// The first `whole` jobs are whole tiles. Each of the `cut` tiles after them has a job for every
// `depth` values of K. Jobs that run together take the same k, so they share A and B in L2.
template <typename T, typename Acc, typename Tile>
__global__ void __launch_bounds__(Tile::THREADS, Tile::RESIDENT)
    matmul(const T* A, const T* B, T* C, Acc* parts, int M, int N, int K, int pitchA, int pitchB,
           int jobs, int whole, int cut, int depth, const __grid_constant__ CUtensorMap mapA,
           const __grid_constant__ CUtensorMap mapB, const __grid_constant__ CUtensorMap mapC) {
  startKernelAfter();
  const Problem<T> problem{{A, M, K, pitchA}, {B, K, N, pitchB}, {C, M, N, N}, &mapA, &mapB, &mapC};
  Tile::run(problem, jobs, [&](int index) {
    const int part = index - whole;
    Job<Acc> job = wholeTile<Tile>(part < 0 ? index : whole + part % cut, M, N, K);
    if (part >= 0) {
      job.firstK = part / cut * depth;
      job.endK = min(job.firstK + depth, K);
      job.part = parts + (long long)part * Tile::ROWS * Tile::COLS;
    }
    return job;
  });
}

// A thread adds four neighbouring elements of the cut tile blockIdx.x.
template <typename T, typename Acc, typename Tile>
__global__ void addTiles(const Acc* parts, T* C, int M, int N, int whole, int splits) {
  constexpr int FOURS = Tile::ROWS * Tile::COLS / 4;
  const Job<Acc> tile = wholeTile<Tile>(whole + blockIdx.x, M, N, 0);
  const int four = blockIdx.y * blockDim.x + threadIdx.x;
  const int row = tile.firstRow + 4 * four / Tile::COLS,
            col = tile.firstCol + 4 * four % Tile::COLS;
  const bool inside = four < FOURS && row < M && col < N;
  const auto sum =
      sumOfParts(reinterpret_cast<const Sums<Acc, 4>*>(parts) + blockIdx.x * FOURS + four,
                 gridDim.x * FOURS, inside ? splits : 0);
  if (!inside || threadIdx.y > 0) return;

  Sums<T, 4> rounded;
  for (int i = 0; i < 4; ++i) rounded.at[i] = T(sum.at[i]);
  T* to = C + (long long)row * N + col;
  if (N % 4 == 0) {
    *reinterpret_cast<Sums<T, 4>*>(to) = rounded;
  } else {
    for (int i = 0; i < 4; ++i) {
      if (col + i < N) to[i] = rounded.at[i];
    }
  }
}

// The host's rule gives WHOLE and SPLITS. SHARERS threads share each sum of the second kernel.
template <typename T, typename Acc, typename Tile, int PAD_A, int PAD_B, int PITCH_A, int PITCH_B,
          int WHOLE, int SPLITS, int SHARERS>
void launch(const T* A, const T* B, T* C, int M, int N, int K, CUtensorMap mapA, CUtensorMap mapB,
            CUtensorMap mapC, T* paddedA, T* paddedB, Acc* parts) {
  const long long piecesA = PAD_A * M * (PITCH_A * sizeof(T) / 16);
  const long long piecesB = PAD_B * K * (PITCH_B * sizeof(T) / 16);
  if (PAD_A || PAD_B)
    padRows<T><<<(piecesA + piecesB + 255) / 256, 256>>>(A, B, paddedA, paddedB, N, K, PITCH_A,
                                                         PITCH_B, piecesA, piecesB);

  int sms;
  cudaDeviceGetAttribute(&sms, cudaDevAttrMultiProcessorCount, 0);
  const int tiles = ((M + Tile::ROWS - 1) / Tile::ROWS) * ((N + Tile::COLS - 1) / Tile::COLS);
  const int cut = tiles - WHOLE, jobs = WHOLE + cut * SPLITS;
  const int depth = (K + SPLITS * Tile::DEPTH - 1) / (SPLITS * Tile::DEPTH) * Tile::DEPTH;
  // Persistent blocks: the fewest that need no more waves. The cuts were made to fill the card.
  const int places = sms * Tile::RESIDENT / Tile::CLUSTER, waves = (jobs + places - 1) / places;
  int clusters = jobs;
  if (Tile::PERSISTENT) clusters = (jobs + waves - 1) / waves;
  if (Tile::PERSISTENT && cut > 0) clusters = min(jobs, places);
  launchEx(matmul<T, Acc, Tile>, clusters * Tile::CLUSTER, Tile::THREADS, Tile::SHARED_BYTES,
           Tile::CLUSTER, paddedA, paddedB, C, parts, M, N, K, PITCH_A, PITCH_B, jobs, WHOLE, cut,
           depth, mapA, mapB, mapC);

  const dim3 block(256 / SHARERS, SHARERS);
  const dim3 grid(cut, (min(M, Tile::ROWS) * Tile::COLS / 4 + block.x - 1) / block.x);
  if (SPLITS > 1)
    launchEx(addTiles<T, Acc, Tile>, grid, block, 0, 1, parts, C, M, N, WHOLE, SPLITS);
}
