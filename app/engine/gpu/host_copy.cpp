#include "app/engine/gpu/host_copy.h"

#include <cstring>
#include <fstream>
#include <limits>

#include "app/core/format.h"

namespace roofline {
namespace {

constexpr std::align_val_t cacheLine{64};

// Linux grants any allocation and kills the process later, so ask first.
void requireHostMemory(double needed) {
  std::ifstream info("/proc/meminfo");
  std::string name;
  for (double kibibytes = 0; info >> name >> kibibytes;) {
    if (name == "MemAvailable:" && needed > kibibytes * 1024) {
      throw Refusal(phrase("This size needs %1 of the host's memory, and %2 is free.",
                           formatBytes(needed), formatBytes(kibibytes * 1024)));
    }
    info.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
  }
}

void copy(void* to, const void* from, std::size_t bytes) {
  check(cudaMemcpy(to, from, bytes, cudaMemcpyDefault), "copying between host and GPU");
}

}  // namespace

HostCopy::HostCopy(const Problem& problem, Memory memory)
    : problem_(problem), device_(problem.operands()), host_(device_) {
  std::size_t total = problem.outputBytes();
  for (std::size_t i = 0; i < device_.inputs.size(); ++i) total += problem.inputBytes(i);
  requireHostMemory(static_cast<double>(total));

  for (std::size_t i = 0; i < device_.inputs.size(); ++i) {
    void* input = allocate(problem.inputBytes(i), memory);
    copy(input, device_.inputs[i], problem.inputBytes(i));
    host_.inputs[i] = input;
  }
  host_.output = allocate(problem.outputBytes(), memory);
}

void* HostCopy::allocate(std::size_t bytes, Memory memory) {
  if (memory == Memory::Pinned) {
    void* pinned = nullptr;
    check(cudaMallocHost(&pinned, bytes), "pinning host memory");
    buffers_.emplace_back(pinned, Releaser<cudaFreeHost>{});
  } else {
    buffers_.emplace_back(::operator new(bytes, cacheLine),
                          [](void* block) { ::operator delete(block, cacheLine); });
  }
  return buffers_.back().get();
}

void HostCopy::resetOutput(const Plan& plan) const {
  std::memset(host_.output, plan.addsToOutput ? 0 : 0xFF, problem_.outputBytes());
}

void HostCopy::copyInputsToGpu() const {
  for (std::size_t i = 0; i < host_.inputs.size(); ++i) {
    copy(problem_.input(i), host_.inputs[i], problem_.inputBytes(i));
  }
}

void HostCopy::copyOutputToGpu() const {
  copy(device_.output, host_.output, problem_.outputBytes());
}

void HostCopy::copyOutputFromGpu() const {
  copy(host_.output, device_.output, problem_.outputBytes());
}

}  // namespace roofline
