#pragma once

#include "app/engine/cuda/buffers.h"
#include "app/engine/profile/hazard_log.h"
#include "app/model/hazards.h"

namespace roofline {

// Words a launch's findings, the most basic first, without those that only follow from another.
std::vector<Hazard> describeFindings(std::vector<hazard::Finding> findings,
                                     const DeviceBuffers& buffers);

}  // namespace roofline
