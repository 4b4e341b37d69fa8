#include <cstdio>
#include <cstdlib>
#include <vector>

#define SCALE 2.0f

__global__ void saxpy(const float* x, float* y, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) y[i] = SCALE * x[i] + y[i];
}

__global__ void copy(const float* x, float* out, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) out[i] = x[i];
}

int main(int argc, char** argv) {
  const int n = argc > 1 ? std::atoi(argv[1]) : 1 << 20;
  std::vector<float> host(n, 1.5f);
  float *x, *y, *out;
  for (float** each : {&x, &y, &out}) cudaMalloc(each, n * sizeof(float));
  for (float* each : {x, y, out})
    cudaMemcpy(each, host.data(), n * sizeof(float), cudaMemcpyHostToDevice);
  for (int turn = 0; turn < 3; ++turn) saxpy<<<(n + 255) / 256, 256>>>(x, y, n);
  copy<<<(n + 255) / 256, 256>>>(x, out, n);
  cudaMemcpy(host.data(), y, n * sizeof(float), cudaMemcpyDeviceToHost);
  std::printf("last is %.1f\n", host.back());
  if (std::FILE* log = argc > 2 ? std::fopen(argv[2], "a") : nullptr) std::fputs("ran\n", log);
}
