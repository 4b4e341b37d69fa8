// The same grid does other work with another repeat count, whether that is an argument or data.
#include <initializer_list>

__global__ void byArgument(float* data, int repeats) {
  float value = data[blockIdx.x * blockDim.x + threadIdx.x];
  for (int i = 0; i < repeats; ++i) value = value * 0.5f + 1.0f;
  data[blockIdx.x * blockDim.x + threadIdx.x] = value;
}

__constant__ int repeatCount;

__global__ void byData(float* data) {
  float value = data[blockIdx.x * blockDim.x + threadIdx.x];
  for (int i = 0; i < repeatCount; ++i) value = value * 0.5f + 1.0f;
  data[blockIdx.x * blockDim.x + threadIdx.x] = value;
}

// Another number each time, and the same work.
__global__ void step(const float* from, float* to, float time) {
  to[blockIdx.x * blockDim.x + threadIdx.x] = from[blockIdx.x * blockDim.x + threadIdx.x] + time;
}

int main() {
  float *a, *b;
  cudaMalloc(&a, 4 << 20);
  cudaMalloc(&b, 4 << 20);
  cudaMemset(a, 0, 4 << 20);
  for (int repeats : {1000, 1000, 1040, 4000}) byArgument<<<4096, 256>>>(a, repeats);
  for (int repeats : {1000, 4000, 1000, 2, 3}) {
    cudaMemcpyToSymbol(repeatCount, &repeats, sizeof repeats);
    byData<<<4096, 256>>>(a);
  }
  for (int time = 0; time < 100; ++time)
    step<<<4096, 256>>>(time % 2 ? b : a, time % 2 ? a : b, time);
  cudaDeviceSynchronize();
}
