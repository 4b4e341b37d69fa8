#pragma once

#include "app/core/hazards.h"
#include "app/engine/gpu/problem.h"
#include "app/engine/sanitizer/hazard_log.h"

namespace roofline {

// Words a launch's findings, the most basic first, without those that only follow from another.
std::vector<Hazard> describeFindings(std::vector<hazard::Finding> findings, const Problem& problem);

}  // namespace roofline
