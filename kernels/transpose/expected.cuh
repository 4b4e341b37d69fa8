// One element of the output, computed on the CPU, for the report pack's programs.
#pragma once

template <typename Input>
double expectedAt(long long i, const Input& in, long long width, long long height, int copy) {
  return in[copy ? i : i % height * width + i / height];
}
