// The reference that every step is checked against. An experiment states each output as a sum of
// products; this evaluates them in fp64, in launches short enough for a display's watchdog.
#pragma once

#include <algorithm>

#include "kernels/native/device_types.cuh"

namespace roofline {

struct Product {
  double x;
  double y = 1;
};

// A sum that keeps what rounding drops, and so has about twice the digits of a double.
struct CompensatedSum {
  double high;
  double low;

  __device__ void add(double value) {
    const double sum = __dadd_rn(high, value);
    const double taken = sum - high;
    low += (high - (sum - taken)) + (value - taken);
    high = sum;
  }
  __device__ void add(Product term) {
    const double product = __dmul_rn(term.x, term.y);
    low += fma(term.x, term.y, -product);
    add(product);
  }
};

// Part of the work: `lanes` threads share each of `outputs` outputs.
struct Slice {
  long long firstOutput, outputs, lanes, firstTerm, endTerm;
};

template <bool Compensated, typename Formula>
__global__ void addTerms(Formula formula, Slice slice, CompensatedSum* sums) {
  const long long thread = static_cast<long long>(blockIdx.x) * blockDim.x + threadIdx.x;
  if (thread >= slice.outputs * slice.lanes) return;
  const long long output = slice.firstOutput + thread % slice.outputs;
  CompensatedSum sum = slice.firstTerm == 0 ? CompensatedSum{} : sums[thread];
  for (long long k = slice.firstTerm + thread / slice.outputs; k < slice.endTerm;
       k += slice.lanes) {
    const Product term = formula(output, k);
    if constexpr (Compensated) {
      sum.add(term);
    } else {
      sum.high += term.x * term.y;
    }
  }
  sums[thread] = sum;
}

template <typename Sum>
__global__ void foldLanes(Slice slice, const Sum* sums, double* expected) {
  const long long output = static_cast<long long>(blockIdx.x) * blockDim.x + threadIdx.x;
  if (output >= slice.outputs) return;
  Sum total{};
  for (long long lane = 0; lane < slice.lanes; ++lane) {
    const Sum part = sums[lane * slice.outputs + output];
    total.add(part.high);
    total.low += part.low;
  }
  expected[slice.firstOutput + output] = total.high + total.low;
}

// expected[i] = the sum over k < terms of formula(i, k), for inputs of type T.
template <typename T, typename Formula>
void sumTerms(Formula formula, long long outputs, long long terms, double* expected,
              const Pulse& pulse) {
  constexpr long long threadsPerLaunch = 1 << 20;
  constexpr long long termsPerThread = 256;
  constexpr long long threadsToFillGpu = 1 << 15;
  constexpr int block = 256;
  const auto blocksFor = [](long long threads) { return unsigned((threads + block - 1) / block); };

  const DeviceMemory sums(threadsPerLaunch * sizeof(CompensatedSum));
  for (long long first = 0; first < outputs; first += threadsPerLaunch) {
    Slice slice{first, std::min(threadsPerLaunch, outputs - first)};
    slice.lanes = std::clamp(threadsToFillGpu / slice.outputs, 1LL, terms);
    for (; slice.firstTerm < terms; slice.firstTerm = slice.endTerm) {
      slice.endTerm = std::min(terms, slice.firstTerm + slice.lanes * termsPerThread);
      addTerms<std::is_same_v<T, double>><<<blocksFor(slice.outputs * slice.lanes), block>>>(
          formula, slice, sums.get<CompensatedSum>());
      check(cudaGetLastError(), "launching the reference");
      check(cudaDeviceSynchronize(), "computing the reference");
      pulse();
    }
    foldLanes<<<blocksFor(slice.outputs), block>>>(slice, sums.get<CompensatedSum>(), expected);
    check(cudaGetLastError(), "launching the reference");
  }
  check(cudaDeviceSynchronize(), "computing the reference");
}

}  // namespace roofline
