#pragma once

#include "app/engine/profile/tracer.h"

namespace roofline {

// The plan's buffers at their addresses on the GPU, then the traced tiles of shared memory in order
// of address. The PTX gives each tile its name, and the buffer that its values come from.
std::vector<WalkArray> arraysOf(const Workbench& bench, const LaunchTrace& traced);

}  // namespace roofline
