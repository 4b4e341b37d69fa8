// What a program of the report pack needs around its kernel: random inputs, timing and a check.
#pragma once

#include <cuda.h>
#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <random>
#include <vector>

#include "launcher.cuh"

inline void check(cudaError_t status) {
  if (status == cudaSuccess) return;
  std::fprintf(stderr, "CUDA: %s\n", cudaGetErrorString(status));
  std::exit(1);
}

using Arguments = std::vector<report_pack::Argument>;

// Values on the GPU: zeros, these ones, or random ones from `low` to `high`.
template <typename T>
struct Array {
  long long count;
  T* device = nullptr;

  explicit Array(long long elements) : count(elements) {
    check(cudaMalloc(&device, bytes()));
    check(cudaMemset(device, 0, bytes()));
  }
  explicit Array(std::initializer_list<double> values) : Array((long long)values.size()) {
    upload({values.begin(), values.end()});
  }
  Array(long long elements, double low, double high) : Array(elements) {
    static std::mt19937_64 engine(1);
    std::uniform_real_distribution<double> random(low, high);
    std::vector<T> values(count);
    for (T& value : values) value = T(random(engine));
    upload(values);
  }
  Array(const Array&) = delete;
  ~Array() { cudaFree(device); }

  std::size_t bytes() const { return count * sizeof(T); }
  void poison() { check(cudaMemset(device, 0xFF, bytes())); }  // NaN in every type.
  void upload(const std::vector<T>& values) {
    check(cudaMemcpy(device, values.data(), bytes(), cudaMemcpyHostToDevice));
  }
  std::vector<T> download() const {
    std::vector<T> values(count);
    check(cudaMemcpy(values.data(), device, bytes(), cudaMemcpyDeviceToHost));
    return values;
  }
};

// For the steps that use the TMA unit: swizzled boxes of 16-bit elements, 64 wide. With no rows
// in a box, the kernel does not use the map.
template <typename T>
CUtensorMap tensorMapOf(const Array<T>& matrix, cuuint64_t cols, cuuint32_t boxRows) {
  if (boxRows == 0) return {};
  const cuuint64_t rows = matrix.count / cols;
  void* encode = nullptr;
  check(cudaGetDriverEntryPointByVersion("cuTensorMapEncodeTiled", &encode, 12000,
                                         cudaEnableDefault));
  const cuuint64_t extents[] = {cols, rows}, rowBytes = cols * 2;
  const cuuint32_t box[] = {64, boxRows}, steps[] = {1, 1};
  CUtensorMap map;
  check(cudaError_t(reinterpret_cast<decltype(&cuTensorMapEncodeTiled)>(encode)(
      &map, CU_TENSOR_MAP_DATA_TYPE_UINT16, 2, matrix.device, extents, &rowBytes, box, steps,
      CU_TENSOR_MAP_INTERLEAVE_NONE, CU_TENSOR_MAP_SWIZZLE_128B, CU_TENSOR_MAP_L2_PROMOTION_L2_128B,
      CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE)));
  return map;
}

static __global__ void flushL2(const int* flushBuffer, int count, int* never) {
  int sum = 0;
  for (long long i = blockIdx.x * blockDim.x + threadIdx.x; i < count; i += gridDim.x * blockDim.x)
    sum += flushBuffer[i];
  if (sum != 0) *never = sum;
}

// The median of 15 runs after a warm-up, each on a poisoned output and a cold L2.
template <typename Poison, typename Run>
double medianMs(Poison poison, Run run) {
  const Array<int> flushBuffer(64 << 20);
  cudaEvent_t start, stop;
  check(cudaEventCreate(&start));
  check(cudaEventCreate(&stop));
  std::vector<float> times(16);
  for (float& time : times) {
    poison();
    flushL2<<<4096, 256>>>(flushBuffer.device, int(flushBuffer.count), flushBuffer.device);
    check(cudaEventRecord(start));
    run();
    check(cudaGetLastError());
    check(cudaEventRecord(stop));
    check(cudaEventSynchronize(stop));
    check(cudaEventElapsedTime(&time, start, stop));
  }
  check(cudaEventDestroy(start));
  check(cudaEventDestroy(stop));
  std::sort(times.begin() + 1, times.end());
  return times[8];
}

// Compares every element with the reference's. NaN never passes.
template <typename T>
bool matches(const Array<T>& output, const Array<double>& reference, double absolute,
             double relative) {
  const std::vector<T> actual = output.download();
  const std::vector<double> expected = reference.download();
  for (long long i = 0; i < output.count; ++i) {
    if (!(std::abs(double(actual[i]) - expected[i]) <= absolute + relative * std::abs(expected[i])))
      return false;
  }
  return true;
}

inline int report(const char* name, bool right, double ms, double flops, double bytes) {
  if (right) {
    std::printf("%s: %.4f ms, %.1f GFLOPS, %.1f GB/s\n", name, ms, flops / ms / 1e6,
                bytes / ms / 1e6);
  } else {
    std::printf("%s: wrong result\n", name);
  }
  return right ? 0 : 1;
}
