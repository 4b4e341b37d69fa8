#pragma once

#include <string>

#include "app/engine/cuda/baselines.h"

// The CUDA Toolkit's programs.
namespace roofline {

// The cubin for some PTX, from the ptxas that also ends NVRTC's work. Without that program the PTX
// comes back as it is, for the driver to compile. Throws CompileError.
std::string assemble(const std::string& ptx, const Heartbeat& heartbeat, bool withLines = false);

// The machine code, with the line of PTX that each instruction came from. Empty when there is no
// nvdisasm.
std::string disassemble(const std::string& cubin, const Heartbeat& heartbeat);

}  // namespace roofline
