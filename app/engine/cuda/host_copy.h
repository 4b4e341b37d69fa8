#pragma once

#include "app/engine/cuda/buffers.h"

namespace roofline {

// The random inputs and the output of some buffers, in the host's memory.
class HostCopy {
 public:
  enum class Memory { Pageable, Pinned };

  // Copies the inputs from the GPU. Throws Error when the host has too little memory.
  HostCopy(const DeviceBuffers& buffers, Memory memory);

  const Addresses& addresses() const { return addresses_; }
  void poisonOutput() const;
  void copyInputsToGpu() const;
  void copyOutputToGpu() const;
  void copyOutputFromGpu() const;

 private:
  void* allocate(std::size_t bytes, Memory memory);
  void* addressOf(const GuardedBuffer& buffer) const {
    return addresses_.at(buffer.description.name);
  }

  const GuardedBuffer& output_;
  std::vector<const GuardedBuffer*> inputs_;
  Addresses addresses_;
  std::vector<std::shared_ptr<void>> buffers_;
};

}  // namespace roofline
