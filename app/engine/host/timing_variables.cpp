#include "app/engine/host/timing_variables.h"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>

namespace roofline {

const std::map<std::string, std::string>& clearTimingVariables() {
  static const auto cleared = [] {
    constexpr std::array starts{"CUDA_LAUNCH_BLOCKING=",
                                "CUDA_MODULE_LOADING=",
                                "CUDA_FORCE_PTX_JIT=",
                                "CUDA_FORCE_JIT=",
                                "CUDA_DISABLE_PTX_JIT=",
                                "CUDA_DISABLE_JIT=",
                                "CUDA_AUTO_BOOST=",
                                "CUDA_DEVICE_WAITS_ON_EXCEPTION=",
                                "CUDA_ENABLE_COREDUMP_ON_EXCEPTION=",
                                "NVIDIA_TF32_OVERRIDE=",
                                "CUBLAS_",
                                "CUBLASLT_"};
    std::map<std::string, std::string> found;
    for (char** each = environ; *each != nullptr; ++each) {
      const std::string entry = *each;
      if (std::ranges::any_of(starts, [&](const char* start) { return entry.starts_with(start); }))
        found[entry.substr(0, entry.find('='))] = entry.substr(entry.find('=') + 1);
    }
    for (const auto& variable : found) ::unsetenv(variable.first.c_str());
    return found;
  }();
  return cleared;
}

}  // namespace roofline
