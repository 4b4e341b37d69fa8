// One element of the output, computed on the CPU, for the report pack's programs.
#pragma once

template <typename Input>
double expectedAt(long long, const Input& values, long long n, int) {
  long double total = 0;
  for (long long first = 0; first < n; first += 4096) {
    long double part = 0;
    for (long long i = first; i < n && i < first + 4096; ++i) part += values[i];
    total += part;
  }
  return total;
}
