#include "app/engine/cuda/free_memory.h"

#include "app/base/error.h"
#include "app/base/format.h"
#include "app/engine/host/host.h"

namespace roofline {

double freeGpuBytes() {
  std::size_t free = 0;
  std::size_t total = 0;
  check(cudaMemGetInfo(&free, &total), "asking for free memory");
  return static_cast<double>(free);
}

void requireFreeMemory(double bytes) {
  constexpr double workingRoom = 128e6;  // For libraries.
  if (const double free = freeGpuBytes(); bytes + workingRoom > free)
    throw NoRoom(NoRoom::Cause::TooLarge, bytes + workingRoom, free);
}

Message describe(const NoRoom& noRoom) {
  switch (noRoom.cause) {
    case NoRoom::Cause::TooLarge:
      return phrase("This size needs %1 of GPU memory with its check, and %2 is free.",
                    formatBytes(noRoom.neededBytes), formatBytes(noRoom.freeBytes));
    case NoRoom::Cause::Spill:
      return phrase(
          "Windows has moved part of this size into the host's memory, which is far slower than "
          "the GPU's. Choose a smaller size, or close other programs that use the GPU.");
    case NoRoom::Cause::Taken:
      return phrase(
          "This GPU admits one process at a time, and another has it. Wait, or choose another "
          "GPU.");
    case NoRoom::Cause::Allocation:
      break;
  }
  return phrase(
      "The GPU has too little free memory. Choose a smaller size, or close other programs that "
      "use it.");
}

void requireHostMemory(double bytes) {
  if (const auto free = Host().freeMemoryBytes(); free && bytes > *free) {
    throw Error(phrase("This size needs %1 of the host's memory, and %2 is free.",
                       formatBytes(bytes), formatBytes(*free)));
  }
}

std::shared_ptr<void> allocatePinned(std::size_t bytes) {
  void* pinned = nullptr;
  try {
    check(cudaMallocHost(&pinned, bytes), "pinning host memory");
  } catch (const NoRoom&) {
    throw Error(phrase("This size needs %1 of pinned host memory, which the system refuses.",
                       formatBytes(static_cast<double>(bytes))));
  }
  return {pinned, Releaser<cudaFreeHost>{}};
}

std::shared_ptr<void> allocateCopy(std::size_t bytes, bool onHost) {
  if (onHost) {
    requireHostMemory(static_cast<double>(bytes));
    return allocatePinned(bytes);
  }
  const auto memory = std::make_shared<DeviceMemory>(bytes);
  return {memory, memory->get()};
}

}  // namespace roofline
