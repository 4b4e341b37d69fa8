#pragma once

#include <cuda_runtime_api.h>

#include <cstddef>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

namespace roofline {

// A failed CUDA call. The context may be dead, so the process does no more work after one.
class CudaError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// The GPU has no room for something, which another of our processes may be able to make. So it is
// no Error, and passes every handler on its way to the worker's.
class NoRoom : public std::runtime_error {
 public:
  enum class Cause { TooLarge, Allocation, Spill, Taken };
  explicit NoRoom(Cause why, double needed = 0, double free = 0)
      : std::runtime_error("The GPU is taken, or has too little free memory."),
        cause(why),
        neededBytes(needed),
        freeBytes(free) {}

  Cause cause;
  double neededBytes, freeBytes;  // For a size.
};

inline void check(cudaError_t status, const char* doing) {
  if (status == cudaErrorMemoryAllocation || status == cudaErrorDevicesUnavailable) {
    static_cast<void>(cudaGetLastError());  // Or the next launch would report it again.
    throw NoRoom(status == cudaErrorMemoryAllocation ? NoRoom::Cause::Allocation
                                                     : NoRoom::Cause::Taken);
  }
  if (status != cudaSuccess) {
    throw CudaError(std::string(cudaGetErrorString(status)) + " (" + cudaGetErrorName(status) +
                    ", " + doing + ")");
  }
}

inline int currentOrdinal() {
  int ordinal = 0;
  check(cudaGetDevice(&ordinal), "finding the device");
  return ordinal;
}

// Owns a handle. A failure to release it means a dead context, which the next checked call reports.
template <auto Release>
struct Releaser {
  void operator()(auto* handle) const { static_cast<void>(Release(handle)); }
};
template <typename Handle, auto Release>
using Owned = std::unique_ptr<std::remove_pointer_t<Handle>, Releaser<Release>>;

template <typename T>
std::vector<T> download(const void* start, std::size_t count) {
  std::vector<T> values(count);
  check(cudaMemcpy(values.data(), start, count * sizeof(T), cudaMemcpyDeviceToHost),
        "reading GPU memory");
  return values;
}

template <typename T>
void upload(void* to, const T& value) {
  check(cudaMemcpy(to, &value, sizeof value, cudaMemcpyHostToDevice), "writing GPU memory");
}

class DeviceMemory {
 public:
  DeviceMemory() = default;
  explicit DeviceMemory(std::size_t bytes) : bytes_(bytes) {
    void* memory = nullptr;
    check(cudaMalloc(&memory, bytes), "allocating GPU memory");
    memory_.reset(memory);
  }

  template <typename T = void>
  T* get() const {
    return static_cast<T*>(memory_.get());
  }
  std::size_t bytes() const { return bytes_; }
  void fill(int byte) const { check(cudaMemsetAsync(get(), byte, bytes_), "filling GPU memory"); }
  template <typename T>
  T read() const {
    T value{};
    check(cudaMemcpy(&value, get(), sizeof value, cudaMemcpyDeviceToHost), "reading a value back");
    return value;
  }

 private:
  Owned<void*, cudaFree> memory_;
  std::size_t bytes_ = 0;
};

}  // namespace roofline
