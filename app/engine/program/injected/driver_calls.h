#pragma once

#include <cuda.h>
#include <dlfcn.h>

#include <stdexcept>

namespace roofline::injected {

struct DriverFailed : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// The program has loaded the driver, and may have an older one than our headers. So each function
// is sought by its exported name when it is needed, and the arguments must have its exact types.
template <typename... Arguments>
CUresult tryDriver(const char* name, Arguments... arguments) {
  static void* const driver = dlopen("libcuda.so.1", RTLD_NOW);
  const auto function = reinterpret_cast<CUresult (*)(Arguments...)>(dlsym(driver, name));
  return function != nullptr ? function(arguments...) : CUDA_ERROR_NOT_SUPPORTED;
}

void callDriver(const char* name, auto... arguments) {
  if (tryDriver(name, arguments...) != CUDA_SUCCESS) throw DriverFailed(name);
}

// Runs a driver function on a handle when it goes out of scope.
template <typename Handle>
class Held {
 public:
  explicit Held(const char* release) : release_(release) {}
  ~Held() {
    if (handle != Handle{}) tryDriver(release_, handle);
  }
  Held(const Held&) = delete;
  Held& operator=(const Held&) = delete;

  Handle handle{};

 private:
  const char* release_;
};

}  // namespace roofline::injected
