// "Why is my GPU only a little faster than OpenMP?" A whole program, as a learner would write it:
// a formula on a 2448 x 2048 image, on the CPU and on the GPU, in double and in float.
#include <omp.h>

#include <cmath>
#include <cstdio>
#include <vector>

const int WIDTH = 2448, HEIGHT = 2048;

template <typename T>
struct Model {
  T cx, cy, sx, sy;
  T p[6], q[6];
};

template <typename T>
__host__ __device__ T plane(const T* c, T x, T y, T d) {
  return c[0] + c[2] * x + c[4] * y + d * (c[1] + c[3] * x + c[5] * y);
}

template <typename T>
__host__ __device__ T formula(const Model<T>& m, int row, int col, T d) {
  const T x = (col - m.cx) * m.sx, y = (row - m.cy) * m.sy;
  return plane(m.p, x, y, d) / plane(m.q, x, y, d);
}

template <typename T>
__global__ void pixel(const T* in, T* out, Model<T> model, int width, int count) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) out[i] = formula(model, i / width, i % width, in[i]);
}

template <typename T>
bool compare(const char* type) {
  const int count = WIDTH * HEIGHT;
  const size_t bytes = count * sizeof(T);
  // The divisor stays above 1.
  const Model<T> model{WIDTH / 2,     HEIGHT / 2,         T(1) / WIDTH,
                       T(1) / HEIGHT, {1, 2, 3, 4, 5, 6}, {4, 3, 1, 1, 1, 1}};
  std::vector<T> in(count), onCpu(count), onGpu(count);
  for (int i = 0; i < count; ++i) in[i] = T(i % 1000) / 1000;

  double start = omp_get_wtime();
#pragma omp parallel for
  for (int i = 0; i < count; ++i) onCpu[i] = formula(model, i / WIDTH, i % WIDTH, in[i]);
  const double cpuSeconds = omp_get_wtime() - start;

  T *deviceIn, *deviceOut;
  cudaMalloc(&deviceIn, bytes);
  cudaMalloc(&deviceOut, bytes);
  start = omp_get_wtime();
  cudaMemcpy(deviceIn, in.data(), bytes, cudaMemcpyHostToDevice);
  pixel<<<(count + 255) / 256, 256>>>(deviceIn, deviceOut, model, WIDTH, count);
  cudaMemcpy(onGpu.data(), deviceOut, bytes, cudaMemcpyDeviceToHost);
  const double gpuSeconds = omp_get_wtime() - start;
  cudaFree(deviceIn);
  cudaFree(deviceOut);

  bool right = cudaGetLastError() == cudaSuccess;
  for (int i = 0; i < count; ++i) right = right && std::fabs(onGpu[i] - onCpu[i]) < 1e-5;
  std::printf("%s: OpenMP %.2f ms, GPU with its copies %.2f ms, %s\n", type, cpuSeconds * 1e3,
              gpuSeconds * 1e3, right ? "same image" : "WRONG");
  return right;
}

int main() {
  return compare<double>("double") && compare<float>("float") ? 0 : 1;
}
