#pragma once

#include "app/engine/gpu/problem.h"

namespace roofline {

// A problem's inputs and output in the host's memory.
class HostCopy {
 public:
  enum class Memory { Pageable, Pinned };

  // Copies the inputs from the GPU. Throws Refusal when the host has too little memory.
  HostCopy(const Problem& problem, Memory memory);

  const Operands& operands() const { return host_; }
  void resetOutput(const Plan& plan) const;
  void copyInputsToGpu() const;
  void copyOutputToGpu() const;
  void copyOutputFromGpu() const;

 private:
  void* allocate(std::size_t bytes, Memory memory);

  const Problem& problem_;
  Operands device_;
  Operands host_;
  std::vector<std::shared_ptr<void>> buffers_;
};

}  // namespace roofline
