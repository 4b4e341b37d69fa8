#pragma once

#include "app/engine/profile/workbench.h"
#include "app/model/profile.h"

namespace roofline {

// The plan's kernels, each noting when its blocks start and end. Any thread may call it.
Code withBlockTimes(const Workbench& bench, const Heartbeat& heartbeat);

// With as many blocks on each SM as the real kernel has. Empty when that cannot be arranged.
std::optional<Timeline> timeBlocks(const Workbench& bench, const Code& timed, std::size_t launch,
                                   const Occupancy& real);

}  // namespace roofline
