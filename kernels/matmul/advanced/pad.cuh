// Copies A, B or both, so that every row starts at a multiple of 16 bytes. Zeros fill the rest.
#pragma once

#include "kernels/matmul/advanced/launch.cuh"

// A thread writes one piece of 16 bytes. The first piecesA are A's, and the next piecesB are B's.
template <typename T>
__global__ void padRows(const T* A, const T* B, T* paddedA, T* paddedB, int N, int K, int pitchA,
                        int pitchB, long long piecesA, long long piecesB) {
  constexpr int WIDTH = 16 / sizeof(T);
  startKernelAfter();
  long long piece = (long long)blockIdx.x * blockDim.x + threadIdx.x;
  if (piece >= piecesA + piecesB) return;
  const bool ofA = piece < piecesA;
  if (!ofA) piece -= piecesA;
  const int cols = ofA ? K : N, perRow = (ofA ? pitchA : pitchB) / WIDTH;
  const long long row = piece / perRow;
  const int col = (piece - row * perRow) * WIDTH;

  const T* from = (ofA ? A : B) + row * cols + col;
  alignas(16) T values[WIDTH];
  for (int i = 0; i < WIDTH; ++i) values[i] = col + i < cols ? from[i] : T(0.0F);
  reinterpret_cast<uint4*>(ofA ? paddedA : paddedB)[piece] = *reinterpret_cast<uint4*>(values);
}
