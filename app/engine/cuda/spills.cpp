#include "app/engine/cuda/spills.h"

#include "app/engine/cuda/probe_kernels.h"

namespace roofline {

bool readsSlowly(const void* start, std::size_t bytes, const Device& device,
                 const GpuTimer& timer) {
  // PCIe is at least ten times slower, so this sees a spill of a few percent.
  constexpr double slower = 1.3;
  constexpr double launchMs = 0.2;
  // A desktop takes turns on the GPU, so one quick read is enough to acquit.
  for (int tries = 0; tries < 4; ++tries) {
    const double usualMs = timer.timeCold([&] { timer.flushL2(); }) * static_cast<double>(bytes) /
                           static_cast<double>(timer.flushBytes());
    if (timer.timeCold([&] { launchRead(start, bytes, 1, device.smCount); }) <
        slower * usualMs + launchMs)
      return false;
  }
  return true;
}

void refuseIfSpilled(const DeviceBuffers& buffers, const Device& device, const GpuTimer& timer) {
  for (const GuardedBuffer& buffer : buffers.all()) {
    if (device.spills && readsSlowly(buffer.memory.get(), buffer.memory.bytes(), device, timer))
      throw NoRoom(NoRoom::Cause::Spill);
  }
}

}  // namespace roofline
