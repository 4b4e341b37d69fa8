// One element of the output, computed on the CPU, for the report pack's programs.
#pragma once

template <typename Input>
double expectedAt(long long i, const Input& A, const Input& B, long long, long long N, long long K,
                  int) {
  long double sum = 0;
  for (long long k = 0; k < K; ++k) sum += (long double)A[i / N * K + k] * B[k * N + i % N];
  return sum;
}
