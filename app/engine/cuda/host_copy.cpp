#include "app/engine/cuda/host_copy.h"

#include <cstring>

#include "app/engine/cuda/free_memory.h"

namespace roofline {
namespace {

constexpr std::align_val_t cacheLine{64};

void copy(void* to, const void* from, std::size_t bytes) {
  check(cudaMemcpy(to, from, bytes, cudaMemcpyDefault), "copying between host and GPU");
}

}  // namespace

HostCopy::HostCopy(const DeviceBuffers& buffers, Memory memory) : output_(buffers.output()) {
  std::size_t total = output_.bytes();
  for (const GuardedBuffer& buffer : buffers.all()) {
    if (buffer.description.isRandom()) total += inputs_.emplace_back(&buffer)->bytes();
  }
  requireHostMemory(static_cast<double>(total));

  for (const GuardedBuffer* input : inputs_) {
    addresses_[input->description.name] = allocate(input->bytes(), memory);
    copy(addressOf(*input), input->array.data, input->bytes());
  }
  addresses_[output_.description.name] = allocate(output_.bytes(), memory);
}

void* HostCopy::allocate(std::size_t bytes, Memory memory) {
  if (memory == Memory::Pinned) {
    buffers_.push_back(allocatePinned(bytes));
  } else {
    buffers_.emplace_back(::operator new(bytes, cacheLine),
                          [](void* block) { ::operator delete(block, cacheLine); });
  }
  return buffers_.back().get();
}

void HostCopy::poisonOutput() const {
  std::memset(addressOf(output_), 0xFF, output_.bytes());
}

void HostCopy::copyInputsToGpu() const {
  for (const GuardedBuffer* input : inputs_)
    copy(input->array.data, addressOf(*input), input->bytes());
}

void HostCopy::copyOutputToGpu() const {
  copy(output_.array.data, addressOf(output_), output_.bytes());
}

void HostCopy::copyOutputFromGpu() const {
  copy(addressOf(output_), output_.array.data, output_.bytes());
}

}  // namespace roofline
