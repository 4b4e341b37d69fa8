// One element of the output, computed on the CPU, for the report pack's programs.
#pragma once

template <typename Input>
double expectedAt(long long i, const Input& a, const Input& b, long long, int) {
  return a[i] + b[i];
}
