// Widens fp16 tiles to float once and keeps 8 x 8 sums a thread so the FP32 pipe is the limit;
// decoys: conversions and low occupancy.

// block: 256
// grid: N / 128, M / 128

struct alignas(16) Eight {
  __half at[8];
};
struct alignas(8) Four {
  __half at[4];
};

// M and N must be multiples of 128, and K of 16.
__global__ void __launch_bounds__(256, 2)
    matmul(const __half* A, const __half* B, __half* C, int M, int N, int K) {
  __shared__ __align__(16) float As[2][16][128], Bs[2][16][128];
  const int tid = threadIdx.x, lane = tid % 32, warp = tid / 32;
  const int r0 = warp / 2 * 32 + lane / 8 * 4, c0 = warp % 2 * 64 + lane % 8 * 4;
  const int top = blockIdx.y * 128, left = blockIdx.x * 128;
  const __half* pa = A + (top + tid % 128) * K + tid / 128 * 8;
  const __half* pb = B + warp * N + left + lane * 4;
  float sum[8][8] = {};
  Eight na = *(const Eight*)pa;
  Four nb[2] = {*(const Four*)pb, *(const Four*)(pb + 8 * N)};
  for (int k0 = 0, s = 0; k0 < K; k0 += 16, s ^= 1) {
    for (int j = 0; j < 8; ++j) As[s][tid / 128 * 8 + j][tid % 128] = na.at[j];
    for (int h = 0; h < 2; ++h) {
      *(float4*)&Bs[s][warp + 8 * h][lane * 4] =
          make_float4(nb[h].at[0], nb[h].at[1], nb[h].at[2], nb[h].at[3]);
    }
    __syncthreads();
    if (k0 + 16 < K) {
      pa += 16;
      pb += 16 * N;
      na = *(const Eight*)pa;
      nb[0] = *(const Four*)pb;
      nb[1] = *(const Four*)(pb + 8 * N);
    }
#pragma unroll
    for (int k = 0; k < 16; ++k) {
      const float4 a0 = *(float4*)&As[s][k][r0], a1 = *(float4*)&As[s][k][r0 + 16];
      const float4 b0 = *(float4*)&Bs[s][k][c0], b1 = *(float4*)&Bs[s][k][c0 + 32];
      const float a[8] = {a0.x, a0.y, a0.z, a0.w, a1.x, a1.y, a1.z, a1.w};
      const float b[8] = {b0.x, b0.y, b0.z, b0.w, b1.x, b1.y, b1.z, b1.w};
#pragma unroll
      for (int i = 0; i < 8; ++i) {
#pragma unroll
        for (int j = 0; j < 8; ++j) sum[i][j] += a[i] * b[j];
      }
    }
  }
#pragma unroll
  for (int i = 0; i < 8; ++i) {
#pragma unroll
    for (int h = 0; h < 2; ++h) {
      Four result;
      for (int j = 0; j < 4; ++j) result.at[j] = __float2half(sum[i][4 * h + j]);
      *(Four*)&C[(top + r0 + i / 4 * 16 + i % 4) * N + left + c0 + 32 * h] = result;
    }
  }
}
