// Goes wrong in the way that its argument names, after one good launch.
#include <chrono>
#include <csignal>
#include <cstdio>
#include <string>
#include <thread>

__global__ void good(float* data) {
  data[threadIdx.x] += 1;
}

__global__ void pastTheEnd(float* data, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i <= n) data[i] = 1;  // One too many.
}

__global__ void noBarrier(float* data) {
  __shared__ float tile[256];
  tile[threadIdx.x] = data[threadIdx.x];
  data[threadIdx.x] = tile[255 - threadIdx.x];  // Too early.
}

int main(int, char** argv) {
  const std::string way = argv[1];
  if (way == "nothing") return 0;
  float* data;
  cudaMalloc(&data, 1000 * sizeof(float));
  good<<<1, 256>>>(data);
  cudaDeviceSynchronize();
  std::printf("so far\n");

  if (way == "crash") std::raise(SIGSEGV);
  if (way == "exit") return 3;
  if (way == "launch") good<<<1, 2048>>>(data);
  if (way == "stray") pastTheEnd<<<4, 256>>>(data, 1000);
  if (way == "fault") pastTheEnd<<<1 << 20, 256>>>(data, 1 << 28);
  if (way == "race") noBarrier<<<1, 256>>>(data);
  if (way == "wait") std::this_thread::sleep_for(std::chrono::seconds(15));
  if (int n = 0; way == "input" && std::scanf("%d", &n) == 1) std::printf("got %d\n", n);
  for (int line = 0; way == "flood" && line < 1 << 22; ++line) std::printf("%0200d\n", line);
  for (int turn = 0; way == "many" && turn < std::stoi(argv[2]); ++turn) good<<<1, 256>>>(data);
  if (way == "large" && cudaMalloc(&data, 4100L << 20) == cudaSuccess) good<<<1, 128>>>(data);
  cudaDeviceSynchronize();
}
