#pragma once

#include "app/engine/compile/compiler.h"

namespace roofline {

// The code of a kernel from a user's program. While its source is unchanged, that comes from the
// PTX that nvcc made. An edit goes through NVRTC, which is quick, or else through nvcc. Throws
// Error.
CompiledProgram compileBuilt(const Program& program, int architecture, bool optimised);

}  // namespace roofline
