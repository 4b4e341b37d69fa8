// The two kernels that prepare split.cu's operands: one finds the scales, and one makes the pieces.
#pragma once

#include <cuda_fp16.h>

#include "kernels/matmul/advanced/launch.cuh"

// The low piece is stored this much larger, or it would fall below fp16's range first.
constexpr float LOW_SCALE = 2048;

// The power of two that brings a row's or a column's largest value to between 2^14 and 2^15.
__device__ inline int scaleFor(float largest) {
  return 14 + 127 - (__float_as_int(largest) >> 23);
}

// As ldexpf, without its branches. One factor could not hold every exponent, so there are two.
__device__ inline float timesTwoTo(float value, int exponent) {
  const int whole = max(exponent, -252), half = whole >> 1;
  return value * __int_as_float((half + 127) << 23) * __int_as_float((whole - half + 127) << 23);
}

// A block's 32 x 256 values of A or B. A thread has four columns of every fourth row.
struct Patch {
  bool ofA;
  int rows, cols, row, col;
  float4 values[8];

  __device__ Patch(const float* A, const float* B, int M, int N, int K, int block, int blocksA)
      : ofA(block < blocksA), rows(ofA ? M : K), cols(ofA ? K : N) {
    const int index = ofA ? block : block - blocksA, across = (cols + 255) / 256;
    row = index / across * 32 + threadIdx.x / 64;
    col = index % across * 256 + threadIdx.x % 64 * 4;
#pragma unroll
    for (int i = 0; i < 8; ++i) {
      const float* from = (ofA ? A : B) + (long long)(row + 4 * i) * cols + col;
      const int count = row + 4 * i < rows ? cols - col : 0;
      if (cols % 4 == 0) {
        values[i] = count > 0 ? *reinterpret_cast<const float4*>(from) : float4{};
      } else {
        values[i] = {count > 0 ? from[0] : 0, count > 1 ? from[1] : 0, count > 2 ? from[2] : 0,
                     count > 3 ? from[3] : 0};
      }
    }
  }
  __device__ float at(int i, int j) const {
    return (&values[i].x)[j];
  }
};

// The largest magnitude in each row of A, and after them in each column of B. Magnitudes sort as
// their bits do, so the integer maximum serves.
__global__ void findLargest(const float* A, const float* B, float* largest, int M, int N, int K,
                            int blocksA) {
  __shared__ unsigned ofColumn[4][256];
  startKernelAfter();
  const Patch patch(A, B, M, N, K, blockIdx.x, blocksA);
  const auto bits = [&](int i, int j) { return __float_as_uint(patch.at(i, j)) & 0x7fffffff; };
  unsigned* found = reinterpret_cast<unsigned*>(largest);
  if (patch.ofA) {
#pragma unroll
    for (int i = 0; i < 8; ++i) {
      const unsigned most = __reduce_max_sync(
          0xffffffff, max(max(bits(i, 0), bits(i, 1)), max(bits(i, 2), bits(i, 3))));
      if (threadIdx.x % 32 == 0 && most > 0) atomicMax(found + patch.row + 4 * i, most);
    }
    return;
  }
#pragma unroll
  for (int j = 0; j < 4; ++j) {
    unsigned most = 0;
    for (int i = 0; i < 8; ++i) most = max(most, bits(i, j));
    ofColumn[threadIdx.x / 64][threadIdx.x % 64 * 4 + j] = most;
  }
  __syncthreads();
  unsigned most = 0;
  for (const auto& quarter : ofColumn) most = max(most, quarter[threadIdx.x]);
  if (most > 0) atomicMax(found + M + patch.col / 256 * 256 + threadIdx.x, most);
}

// A's low pieces go below its high ones, and B's to the right of them. The blocks run backwards,
// because what findLargest read last is still in L2.
__global__ void splitValues(const float* A, const float* B, const float* largest, __half* piecesA,
                            __half* piecesB, int M, int N, int K, int pitchA, int pitchB,
                            int blocksA) {
  startKernelAfter();
  const Patch patch(A, B, M, N, K, gridDim.x - 1 - blockIdx.x, blocksA);
  waitForKernelBefore();  // It does not write A or B.
  if (patch.col >= (patch.ofA ? pitchA : pitchB)) return;
#pragma unroll
  for (int i = 0; i < 8; ++i) {
    const long long row = patch.row + 4 * i;
    if (row >= patch.rows) break;
    alignas(8) __half high[4], low[4];
    for (int j = 0; j < 4; ++j) {
      const float most = largest[patch.ofA ? row : M + min(patch.col + j, N - 1)];
      const float scaled = timesTwoTo(patch.at(i, j), scaleFor(most));
      high[j] = __half(scaled);
      low[j] = __half((scaled - float(high[j])) * LOW_SCALE);
    }
    __half* to = (patch.ofA ? piecesA + row * pitchA : piecesB + row * 2 * pitchB) + patch.col;
    *reinterpret_cast<uint2*>(to) = *reinterpret_cast<uint2*>(high);
    to += patch.ofA ? (long long)M * pitchA : pitchB;
    *reinterpret_cast<uint2*>(to) = *reinterpret_cast<uint2*>(low);
  }
}
