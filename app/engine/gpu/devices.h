#pragma once

#include <vector>

#include "app/core/device.h"

namespace roofline {

// The GPUs that CUDA_VISIBLE_DEVICES leaves, in CUDA's order. Throws Refusal when there are none.
std::vector<Device> queryDevices();

}  // namespace roofline
