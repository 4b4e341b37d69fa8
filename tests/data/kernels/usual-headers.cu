// Right: a file as tutorials write it, with its own names, host code and many headers. It also
// reads a variable of its own, the tables of sinf, and a local array through a pointer.

// Block: dim3(THREADS);
// Grid: (N + THREADS - 1) / THREADS  // Enough for every element.
#include <assert.h>
#include <cuda.h>
#include <cuda_runtime.h>
#include <device_launch_parameters.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <cstdint>
#include <iostream>
#include <limits>
#include <vector>
using namespace std;

#define THREADS 96
#define N 1000
#define INLINE __device__ __noinline__

void report(const char* what);
constexpr int twice(int x) {
  return 2 * x;
}
static __device__ float weights[twice(2)] = {1, 1, 1, 1};

INLINE float check(const float* pair, uint which) {
  return std::max(pair[which], -INFINITY);
}

extern "C" __global__ void addPairs(float* a, float* b, float* c, int count) {
  const uint32_t i = blockIdx.x * blockDim.x + threadIdx.x;
  assert(blockDim.x == THREADS);
  if (i >= count) return;
  const float pair[] = {a[i], b[i]};
  const float sum = check(pair, i % 2) * weights[i % 4] + check(pair, 1 - i % 2);
  c[i] = std::sqrt(fabsf(sinf(1e20f * sum))) < FLT_MAX ? sum : std::numeric_limits<float>::max();
}

void report(const char* what) {
  cout << what << '}' << endl;
}

int main() {
  vector<float> none(N);
  addPairs<<<1, THREADS>>>(nullptr, nullptr, nullptr, 0);
  report("{");
}
