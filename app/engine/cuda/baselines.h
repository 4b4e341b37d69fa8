#pragma once

#include <functional>

#include "app/model/settings.h"

// The parts of an experiment that are built ahead of time, and only into the engine.
namespace roofline {

// Device pointers, or host pointers for the CPU baselines.
struct Operands {
  Dtype dtype = Dtype::Fp32;
  Size size;
  std::vector<const void*> inputs;
  void* output = nullptr;

  template <typename T>
  const T* input(std::size_t index) const {
    return static_cast<const T*>(inputs.at(index));
  }
  template <typename T>
  T* out() const {
    return static_cast<T*>(output);
  }
};

// Queues work on the default stream, or does it on the CPU.
using Action = std::function<void()>;
// Called between the launches of a long job; it throws to cancel the job.
using Heartbeat = std::function<void()>;

// An experiment defines these in its own namespace, if it has the file.
struct BaselineCode {
  Action (*prepareVendor)(const Operands&);          // host/vendor.cu or .cpp
  void (*runOnCpu)(const Operands&, bool parallel);  // host/cpu.cpp
};
const BaselineCode& baselineNamed(const std::string& name);

}  // namespace roofline
