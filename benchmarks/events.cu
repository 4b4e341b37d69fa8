// Times kernels of several kinds with events, to hold the times that `profile` reports against.
#include <algorithm>
#include <cstdio>

__global__ void shortBlocks(const float* x, float* y) {
  const long i = blockIdx.x * long(blockDim.x) + threadIdx.x;
  y[i] += x[i];
}

__global__ void longBlocks(float* y, int repeats) {
  float value = threadIdx.x;
  for (int i = 0; i < repeats; ++i) value = value * 0.5f + 1;
  y[blockIdx.x * blockDim.x + threadIdx.x] = value;
}

__global__ void matmul(const float* a, float* c, int n) {
  const int row = blockIdx.y * 16 + threadIdx.y, col = blockIdx.x * 16 + threadIdx.x;
  float sum = 0;
  for (int k = 0; k < n; ++k) sum += a[row * n + k] * a[k * n + col];
  c[row * n + col] = sum;
}

__global__ void idleBlocks(float* y) {
  if (blockIdx.x == 0) y[threadIdx.x] += 1;
}

template <typename Launch>
void report(const char* name, Launch launch) {
  cudaEvent_t start, stop;
  cudaEventCreate(&start);
  cudaEventCreate(&stop);
  float ms[11];
  for (float& each : ms) {
    cudaEventRecord(start);
    launch();
    cudaEventRecord(stop);
    cudaEventSynchronize(stop);
    cudaEventElapsedTime(&each, start, stop);
  }
  const float first = ms[0];
  std::sort(ms, ms + 11);
  std::printf("%s: first %.4f ms, median %.4f ms\n", name, first, ms[5]);
  cudaEventDestroy(start);
  cudaEventDestroy(stop);
}

int main() {
  float *x, *y;
  cudaMalloc(&x, 1 << 28);
  cudaMalloc(&y, 1 << 28);
  cudaMemset(x, 0, 1 << 28);
  cudaMemset(y, 0, 1 << 28);
  report("shortBlocks", [&] { shortBlocks<<<1 << 18, 256>>>(x, y); });
  report("shortBlocks of 64", [&] { shortBlocks<<<1 << 20, 64>>>(x, y); });
  report("longBlocks", [&] { longBlocks<<<4096, 256>>>(y, 5500); });
  report("matmul", [&] { matmul<<<dim3(64, 64), dim3(16, 16)>>>(x, y, 1024); });
  report("idleBlocks", [&] { idleBlocks<<<1 << 19, 512>>>(y); });
  cudaStream_t stream;
  cudaGraph_t graph;
  cudaGraphExec_t runnable;
  cudaStreamCreate(&stream);
  cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
  shortBlocks<<<1 << 19, 32, 0, stream>>>(x, y);
  cudaStreamEndCapture(stream, &graph);
  cudaGraphInstantiate(&runnable, graph, 0);
  report("shortBlocks of 32, in a graph", [&] { cudaGraphLaunch(runnable, nullptr); });
  return cudaDeviceSynchronize();
}
