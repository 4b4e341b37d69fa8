// fp32 through the 16-bit tensor cores, which are 16 times as fast as the FP32 lanes. Each value is
// split into two fp16 pieces, x = high + low / 2048, which keep 22 or more of its 24 bits. Then
//   a * b = aHigh * bHigh + (aHigh * bLow + aLow * bHigh) / 2048,
// less aLow * bLow, which is as small as fp32's own rounding. That is three products in place of
// one. Three more things keep the result as accurate as fp32's:
// - fp16 ends at 65,504. So each row of A and column of B is first scaled by a power of two.
// - Tensor cores cut their sums off where fp32 rounds. So the large products leave them every
//   CHUNK values of K, and are added up on the FP32 lanes.
// - Pieces cannot hold an infinity, or a value 2^29 times smaller than the largest in its row.
//   Wherever that could show in a result, the element is computed again without them.
#include "kernels/matmul/advanced/job.cuh"
#include "kernels/matmul/advanced/parts.cuh"
#include "kernels/matmul/advanced/pieces.cuh"
#include "kernels/matmul/advanced/ring.cuh"

struct Tile {  // Of a pair of blocks, one above the other.
  using Acc = float;
  static constexpr int ROWS = 256, COLS = 128;
};
// The stages take turns: the high pieces for 64 values of K, and then the low ones.
using Stages = Ring<__half, 128, 128, 7, 2, 1>;

constexpr int CHUNK = SIDE / 2;

// Scaled values reach 2^15, and the pieces of a tiny one are off by up to 2^-36. So a product is
// off by up to 2^-20, which a sum above this does not feel.
constexpr float TRUSTED = 256;

// What a job multiplies, and where its sums go.
struct Operands {
  const float *A, *B, *largest;
  float* C;
  int M, N, K, firstK, endK;
};

// The whole warp computes one element in double, where infinities and subnormals behave as usual.
__device__ inline void computeAgain(const Operands& x, long long row, int col) {
  double sum = 0;
  for (long long k = x.firstK + threadIdx.x % 32; k < x.endK; k += 32)
    sum += double(x.A[row * x.K + k]) * x.B[k * x.N + col];
  for (int offset = 16; offset > 0; offset /= 2) sum += __shfl_xor_sync(0xffffffff, sum, offset);
  if (threadIdx.x % 32 == 0) x.C[row * x.N + col] = float(sum);
}

// It takes the sums that lie outside C, which saves a branch for each of them.
__device__ float outside;

// Undoes the scaling of a warp's 16 x 128 sums and stores them.
__device__ inline void storeScaled(float (&sums)[64], const Operands& x, int firstRow,
                                   int firstCol) {
  const int M = x.M, N = x.N;
  const auto rowOf = [&](int lane, int i) { return firstRow + lane / 4 + i / 2 % 2 * 8; };
  const auto colOf = [&](int lane, int i) { return firstCol + i / 4 * 8 + lane % 4 * 2 + i % 2; };
  const int lane = threadIdx.x % 32;
  unsigned long long doubtful = 0;
#pragma unroll
  for (int i = 0; i < 64; ++i) {
    const int row = rowOf(lane, i), col = colOf(lane, i);
    const float ofRow = x.largest[min(row, M - 1)], ofCol = x.largest[M + min(col, N - 1)];
    const bool allZero = fminf(ofRow, ofCol) == 0;
    const float size = fabsf(sums[i]);
    const bool trusted = isfinite(size) & ((size >= TRUSTED) | allZero);
    doubtful |= (unsigned long long)(!trusted & (row < M) & (col < N)) << i;
    sums[i] = timesTwoTo(sums[i], -scaleFor(ofRow) - scaleFor(ofCol));
  }
  if (firstRow + 16 <= M && firstCol + 128 <= N && N % 2 == 0) {
#pragma unroll
    for (int i = 0; i < 64; i += 2)
      *reinterpret_cast<float2*>(x.C + (long long)rowOf(lane, i) * N + colOf(lane, i)) = {
          sums[i], sums[i + 1]};
  } else {
#pragma unroll
    for (int i = 0; i < 64; ++i) {
      const long long row = rowOf(lane, i), col = colOf(lane, i);
      *(row < M && col < N ? x.C + row * N + col : &outside) = sums[i];
    }
  }
  __syncwarp();
  while (const unsigned lanes = __ballot_sync(0xffffffff, doubtful != 0)) {
    const int owner = __ffs(lanes) - 1, i = __shfl_sync(0xffffffff, __ffsll(doubtful) - 1, owner);
    computeAgain(x, rowOf(owner, i), colOf(owner, i));
    if (lane == owner) doubtful &= doubtful - 1;
  }
}

// Adds the products for CHUNK values of K. While the small ones run, the large ones are moved.
template <int FIRST>
__device__ void multiplyChunk(float (&sums)[64], float (&large)[64], float (&small)[64],
                              const Stages::Stage& high, const Stages::Stage& low, int group) {
  const Box<__half>& aHigh = reinterpret_cast<const Box<__half>*>(high.As)[group];
  const Box<__half>& aLow = reinterpret_cast<const Box<__half>*>(low.As)[group];
  wgmmaAsync<128, FIRST, FIRST + CHUNK>(large, aHigh, high.Bs, false);
  wgmmaAsync<128, FIRST, FIRST + CHUNK>(small, aHigh, low.Bs, true);
  wgmmaAsync<128, FIRST, FIRST + CHUNK>(small, aLow, high.Bs, true);
  wgmmaWaitFor<2>(large);
#pragma unroll
  for (int i = 0; i < 64; ++i) sums[i] += large[i];
}

// With too few tiles to fill the card, K is cut too, into `depth` values per job: see split-k.cu.
__global__ void __launch_bounds__(384, 1)
    matmul(const float* A, const float* B, float* C, const float* largest, float* parts, int M,
           int N, int K, int pitchB, int tiles, int splits, int depth,
           const __grid_constant__ CUtensorMap mapA, const __grid_constant__ CUtensorMap mapB) {
  startKernelAfter();
  Stages& ring = *sharedMemory<Stages>();
  ring.init(2, mapA, mapB);
  waitForKernelBefore();
  const int warp = warpIndex();
  const auto jobAt = [&](int index) {
    Job<float> job = wholeTile<Tile>(index % tiles, M, N, K);
    job.firstRow += blockIdx.x % 2 * 128;
    job.firstK = index / tiles * depth;
    job.endK = min(job.firstK + depth, K);
    job.part = splits == 1 ? C : parts + (long long)(index / tiles) * M * N;
    return job;
  };

  unsigned turn = 0;
  if (warp >= 8) {
    // The loading warps hand their registers to the others, which keep three sets of sums.
    asm volatile("setmaxnreg.dec.sync.aligned.u32 40;");
    if (warp == 8 && electOne()) {
      for (int i = blockIdx.x / 2; i < tiles * splits; i += gridDim.x / 2) {
        const Job<float> job = jobAt(i);
        for (int k = job.firstK; k < job.endK; k += SIDE) {
          ring.fill(turn++, mapA, mapB, job.firstRow, job.firstCol, k);
          ring.fill(turn++, mapA, mapB, M + job.firstRow, pitchB + job.firstCol, k);
        }
      }
    }
    return ring.finish();
  }

  asm volatile("setmaxnreg.inc.sync.aligned.u32 232;");
  for (int i = blockIdx.x / 2; i < tiles * splits; i += gridDim.x / 2) {
    const Job<float> job = jobAt(i);
    float sums[64] = {}, large[64] = {}, small[64] = {};
    __builtin_assume(job.firstK < job.endK);
    for (int k = job.firstK; k < job.endK; k += SIDE, turn += 2) {
      const Stages::Stage &high = ring.take(turn), &low = ring.take(turn + 1);
      multiplyChunk<0>(sums, large, small, high, low, warp / 4);
      if (k > job.firstK) ring.release(turn - 2), ring.release(turn - 1);
      multiplyChunk<CHUNK>(sums, large, small, high, low, warp / 4);
    }
    wgmmaWaitFor(small);
    ring.release(turn - 2), ring.release(turn - 1);
#pragma unroll
    for (int j = 0; j < 64; ++j) sums[j] += small[j] / LOW_SCALE;
    storeScaled(sums, {A, B, largest, job.part, M, N, K, job.firstK, job.endK},
                job.firstRow + warp * 16, job.firstCol);
  }
  ring.finish();
}

// `largest` has room for M + N numbers. piecesA is 2M x PITCH_A, and piecesB is K x 2 PITCH_B.
template <typename T, int PITCH_A, int PITCH_B, int SPLITS, int SHARERS>
void launch(const T* A, const T* B, T* C, int M, int N, int K, float* largest, __half* piecesA,
            __half* piecesB, CUtensorMap mapA, CUtensorMap mapB, float* parts) {
  // A block takes 32 rows by 256 columns: see pieces.cuh.
  const long long blocksA = (long long)((M + 31) / 32) * ((K + 255) / 256);
  const long long blocksB = (long long)((K + 31) / 32) * ((N + 255) / 256);
  cudaMemsetAsync(largest, 0, (M + N) * sizeof(float));
  findLargest<<<blocksA + blocksB, 256>>>(A, B, largest, M, N, K, blocksA);
  launchEx(splitValues, blocksA + blocksB, 256, 0, 1, A, B, largest, piecesA, piecesB, M, N, K,
           PITCH_A, PITCH_B, blocksA);

  int sms;
  cudaDeviceGetAttribute(&sms, cudaDevAttrMultiProcessorCount, 0);
  const int tiles = ((M + 255) / 256) * ((N + 127) / 128);
  const int depth = (K + SPLITS * 64 - 1) / (SPLITS * 64) * 64;
  const int sharedBytes = 7 * 2 * 128 * 64 * sizeof(__half) + 1024;  // The stages and barriers.
  launchEx(matmul, 2 * min(tiles * SPLITS, sms / 2), 384, sharedBytes, 2, A, B, C, largest, parts,
           M, N, K, PITCH_B, tiles, SPLITS, depth, mapA, mapB);

  const dim3 adders(256 / SHARERS, SHARERS);
  const long long elements = (long long)M * N;
  if (SPLITS > 1)
    launchEx(addParts<T, T>, (elements + adders.x - 1) / adders.x, adders, 0, 1, parts, C, elements,
             SPLITS);
}
