// Outputs in which a wrong edit could hide.
#include <cfloat>

namespace {
__constant__ float weights[2];
}

__managed__ float positions[256];

__global__ void drift(float* x) {
  x[threadIdx.x] += weights[1];
}

__global__ void distances(const float* x, float* out) {
  out[threadIdx.x] = threadIdx.x % 4 ? FLT_MAX : x[threadIdx.x] * 3;
}

struct Hit {
  float distance;
  int id;
};

__global__ void hits(const float* x, Hit* out) {
  out[threadIdx.x] = {x[threadIdx.x], int(threadIdx.x) + 7};
}

__global__ void colours(const float* x, uchar4* out) {
  out[threadIdx.x] = make_uchar4(x[threadIdx.x], 20, 200, 255);
}

int main() {
  const float values[2] = {0, 0.01f};
  cudaMemcpyToSymbol(weights, values, sizeof values);
  for (float& each : positions) each = 100;
  void* out;
  cudaMalloc(&out, 256 * sizeof(Hit));
  drift<<<1, 256>>>(positions);
  distances<<<1, 256>>>(positions, (float*)out);
  hits<<<1, 256>>>(positions, (Hit*)out);
  colours<<<1, 256>>>(positions, (uchar4*)out);
  return cudaDeviceSynchronize();
}
