#pragma once

#include <vector>

#include "app/model/device.h"

namespace roofline {

// Cards whose theoretical roofs can be drawn over another's.
const std::vector<Device>& referenceCards();

}  // namespace roofline
