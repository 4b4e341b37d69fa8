#pragma once

#include "app/engine/cuda/buffers.h"
#include "app/engine/cuda/gpu_timer.h"

// Under WSL2, an allocation that does not fit goes to the host's memory. Only its speed tells.
namespace roofline {

// Whether reading it takes clearly longer than reading the GPU's own memory.
bool readsSlowly(const void* start, std::size_t bytes, const Device& device, const GpuTimer& timer);

// Throws NoRoom. It does nothing on a card that cannot spill.
void refuseIfSpilled(const DeviceBuffers& buffers, const Device& device, const GpuTimer& timer);

}  // namespace roofline
