#pragma once

#include "app/base/message.h"
#include "app/engine/cuda/cuda_support.h"

namespace roofline {

double freeGpuBytes();
// Throws NoRoom when the GPU has fewer bytes free.
void requireFreeMemory(double bytes);
Message describe(const NoRoom& noRoom);

// Throws Error when the host has fewer bytes free. Linux would grant them, and end the process
// later.
void requireHostMemory(double bytes);
// Host memory that the GPU can address. Throws Error.
std::shared_ptr<void> allocatePinned(std::size_t bytes);
// Room for a copy that kernels can read, in either memory. Throws NoRoom or Error.
std::shared_ptr<void> allocateCopy(std::size_t bytes, bool onHost);

}  // namespace roofline
