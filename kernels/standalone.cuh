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

#include "kernels/common.cuh"
#include "kernels/standalone_launch.cuh"

inline void check(cudaError_t status) {
  if (status == cudaSuccess) return;
  std::fprintf(stderr, "CUDA: %s\n", cudaGetErrorString(status));
  std::exit(1);
}

template <typename T>
void narrow(double value, T& to) {
  to = T(value);
}
inline void narrow(double value, Half& to) {
  to.bits = __half_raw(__double2half(value)).x;
}
inline void narrow(double value, BFloat16& to) {
  to.bits = __nv_bfloat16_raw(__double2bfloat16(value)).x;
}
inline double widen(double value) {
  return value;
}
inline double widen(float value) {
  return value;
}
inline double widen(Half value) {
  return __half2float(__half_raw{value.bits});
}
inline double widen(BFloat16 value) {
  return __bfloat162float(__nv_bfloat16_raw{value.bits});
}

// The same values on the host and on the GPU.
template <typename T>
struct Array {
  std::vector<T> host;
  T* device = nullptr;

  explicit Array(long long count) : host(count) { check(cudaMalloc(&device, bytes())); }
  Array(long long count, double low, double high) : Array(count) {
    static std::mt19937_64 engine(1);
    std::uniform_real_distribution<double> random(low, high);
    for (T& value : host) narrow(random(engine), value);
    check(cudaMemcpy(device, host.data(), bytes(), cudaMemcpyHostToDevice));
  }
  Array(const Array&) = delete;
  ~Array() { cudaFree(device); }

  std::size_t bytes() const { return host.size() * sizeof(T); }
  double operator[](long long index) const { return widen(host[index]); }
};

inline void reserveShared(int bytes) {
  check(cudaFuncSetAttribute(report_pack::kernelAddress(),
                             cudaFuncAttributeMaxDynamicSharedMemorySize, bytes));
}

// For the steps that use the copy engine: swizzled boxes of 64 x 64 16-bit elements.
inline CUtensorMap tensorMapOf(void* matrix, cuuint64_t rows, cuuint64_t cols) {
  void* encode = nullptr;
  check(cudaGetDriverEntryPointByVersion("cuTensorMapEncodeTiled", &encode, 12000,
                                         cudaEnableDefault));
  const cuuint64_t extents[] = {cols, rows}, rowBytes = cols * 2;
  const cuuint32_t box[] = {64, 64}, steps[] = {1, 1};
  CUtensorMap map;
  check(cudaError_t(reinterpret_cast<decltype(&cuTensorMapEncodeTiled)>(encode)(
      &map, CU_TENSOR_MAP_DATA_TYPE_UINT16, 2, matrix, extents, &rowBytes, box, steps,
      CU_TENSOR_MAP_INTERLEAVE_NONE, CU_TENSOR_MAP_SWIZZLE_128B, CU_TENSOR_MAP_L2_PROMOTION_L2_128B,
      CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE)));
  return map;
}

static __global__ void evictL2(const int* ballast, int count, int* never) {
  int sum = 0;
  for (long long i = threadIndex(); i < count; i += gridDim.x * blockDim.x) sum += ballast[i];
  if (sum != 0) *never = sum;
}

// The median of 15 launches after a warm-up, each on a poisoned (or zeroed) output and a cold L2.
template <typename T, typename Launch>
double medianMs(Array<T>& output, bool zeroed, Launch launch) {
  const Array<int> ballast(64 << 20, 0, 0.5);
  cudaEvent_t start, stop;
  check(cudaEventCreate(&start));
  check(cudaEventCreate(&stop));
  std::vector<float> times(16);
  for (float& time : times) {
    check(cudaMemset(output.device, zeroed ? 0 : 0xFF, output.bytes()));
    evictL2<<<4096, 256>>>(ballast.device, int(ballast.host.size()), ballast.device);
    check(cudaEventRecord(start));
    launch();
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

// Compares up to 4,096 elements, spread over the output, with the CPU's. NaN never passes.
template <typename T, typename Expected>
bool matches(Array<T>& output, double absolute, double relative, Expected expectedAt) {
  check(cudaMemcpy(output.host.data(), output.device, output.bytes(), cudaMemcpyDeviceToHost));
  const long long count = output.host.size();
  for (long long i = count - 1; i >= 0; i -= (count / 4096 + 1) | 1) {
    const double expected = expectedAt(i);
    if (!(std::abs(output[i] - expected) <= absolute + relative * std::abs(expected))) return false;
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
