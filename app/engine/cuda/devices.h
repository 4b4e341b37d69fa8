#pragma once

#include <vector>

#include "app/model/device.h"

namespace roofline {

// The GPUs that CUDA_VISIBLE_DEVICES leaves, in CUDA's order. Throws Error when there are none.
std::vector<Device> queryDevices();

}  // namespace roofline
