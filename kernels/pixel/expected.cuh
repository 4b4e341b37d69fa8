// One element of the output, computed on the CPU, for the report pack's programs.
#pragma once

#include "kernels/pixel/formula.cuh"

template <typename Input>
double expectedAt(long long i, const Input& in, long long width, long long height, int multiply) {
  const double x = double(2 * (i % width) + 1 - width) / width;
  const double y = double(2 * (i / width) + 1 - height) / height;
  const double above = f(p(), x, y, in[i]), below = f(q(), x, y, in[i]);
  return multiply ? above * below : above / below;
}
