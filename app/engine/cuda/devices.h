#pragma once

#include <vector>

#include "app/model/device.h"

namespace roofline {

// What decides which cards an engine can serve. Versions are as CUDA writes them: 12090.
struct CardSupport {
  int toolkit = 0;
  int driver = 0;
  std::vector<int> built;       // The architectures with machine code. The last also has PTX.
  std::vector<int> compilable;  // By NVRTC.
};

// Empty when it can serve this one.
Message whyUnusable(const Device& device, const CardSupport& support);

// The newest CUDA that the driver knows, such as "12.4"; empty when there is no driver.
std::string driverCudaVersion();

// The GPUs that CUDA_VISIBLE_DEVICES leaves, in CUDA's order. Throws Error when there are none.
std::vector<Device> queryDevices();

}  // namespace roofline
