#pragma once

#include "app/catalog/plan.h"
#include "app/engine/cuda/data_kernels.h"
#include "app/engine/cuda/free_memory.h"
#include "app/engine/cuda/loaded_module.h"

namespace roofline {

// A buffer on the GPU, with a guard on each side.
struct GuardedBuffer {
  Buffer description;
  Array array;
  DeviceMemory memory;
  // What it holds when a run starts, for a captured buffer. On a GPU with no room for both, this
  // is in pinned host memory, and has a checksum.
  std::shared_ptr<void> captured;
  std::optional<std::uint64_t> checksum;

  std::size_t bytes() const { return static_cast<std::size_t>(description.bytes()); }
  std::size_t guardBytes() const { return (memory.bytes() - bytes()) / 2; }
};

// A plan's buffers, with their inputs filled in.
class DeviceBuffers {
 public:
  // Throws NoRoom, before allocating anything, unless the GPU has room for these and `moreBytes`.
  explicit DeviceBuffers(const std::vector<Buffer>& buffers, double moreBytes = 0,
                         std::size_t guardBytes = 64 << 10);

  bool areThoseOf(const Plan& plan) const;
  // Makes these the plan's buffers by changing only the scratch ones at the end. False if others
  // differ, or if there is no room.
  bool replaceScratch(const Plan& plan);
  const std::vector<GuardedBuffer>& all() const { return buffers_; }
  const GuardedBuffer& output() const;
  const Addresses& addresses() const { return addresses_; }

  // Fills all but the inputs with NaN, so that a kernel gains nothing from an earlier run.
  // Captured buffers and variables get back what they held.
  void poison() const;
  void zeroOutput() const;
  void fillInput(std::size_t index) const;
  bool inputIsIntact(std::size_t index) const;
  // Whether the guard before or after a buffer that is written still holds what it was given.
  static bool guardIsIntact(const GuardedBuffer& buffer, bool after);

 private:
  void add(const Buffer& buffer);
  void uploadCaptured(GuardedBuffer& buffer, bool toHost) const;
  void restore(const GuardedBuffer& buffer) const;

  std::vector<GuardedBuffer> buffers_;
  Addresses addresses_;
  std::size_t guardBytes_;
};

// Different for each `stream`, and the same throughout the process, so that every step of a problem
// gets the same data.
std::uint64_t seedOf(std::size_t stream);

}  // namespace roofline
