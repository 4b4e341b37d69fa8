#pragma once

#include <vector>

#include "app/engine/cuda/executable.h"
#include "app/engine/cuda/replay_kernels.h"
#include "app/engine/program/footprint.h"

namespace roofline {

// What a captured launch leaves in its buffers, for edits to be held against.
class OriginalOutput {
 public:
  // Runs the original kernel.
  OriginalOutput(const Workbench& original, Footprint footprint);

  // Runs the edit once. Empty when its output agrees.
  Message differenceOf(const Executable& edit) const;
  // Whether the original agrees with itself, which one that races for places need not.
  bool isRepeatable() const { return differenceOf(original_).empty(); }

 private:
  // Where the launch has left this buffer's values.
  static void* outputOf(const GuardedBuffer& buffer, const Executable& executable);
  Versions versionsOf(std::size_t index, const Executable& executable) const;

  std::shared_ptr<const DeviceBuffers> buffers_;
  Executable original_;
  Footprint footprint_;
  std::vector<std::shared_ptr<void>> expected_;  // Null for a buffer that it leaves as it was.
};

}  // namespace roofline
