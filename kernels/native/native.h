#pragma once

#include <functional>

#include "app/core/settings.h"

// The parts of an experiment that are built ahead of time, and only into the engine.
namespace roofline {

// Device pointers, or host pointers for the CPU baselines.
struct Operands {
  Dtype dtype = Dtype::Fp32;
  Size size;
  std::vector<const void*> inputs;
  void* output = nullptr;
  int formula = 0;

  template <typename T>
  const T* input(std::size_t index) const {
    return static_cast<const T*>(inputs.at(index));
  }
  template <typename T>
  T* out() const {
    return static_cast<T*>(output);
  }
};

// Queues one run on the default stream.
using Launch = std::function<void()>;
// Called between launches of a long job; it throws to cancel the job.
using Pulse = std::function<void()>;

// Each experiment defines these in its own namespace; the last two only if it has the file.
struct NativeCode {
  void (*computeReference)(const Operands&, double* expected, const Pulse&);  // reference.cu
  Launch (*prepareVendor)(const Operands&);                                   // vendor.cu
  void (*runOnCpu)(const Operands&, bool parallel);                           // cpu.cpp
};

const NativeCode& nativeCodeOf(const std::string& experiment);

}  // namespace roofline
