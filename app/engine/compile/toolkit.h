#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "app/engine/cuda/baselines.h"

// The CUDA Toolkit's programs.
namespace roofline {

// Beside $CUDACXX if that is set. Otherwise where the engine was built, on the PATH, or in
// $CUDA_HOME or /usr/local/cuda. Empty when it is not installed.
std::optional<std::filesystem::path> findTool(const std::string& name);

// The cubin for some PTX, from the ptxas that also ends NVRTC's work. Without that program the PTX
// comes back as it is, for the driver to compile. Throws CompileError.
std::string assemble(const std::string& ptx, const Heartbeat& heartbeat, bool withLines = false);

// The machine code, with the line of PTX that each instruction came from. Empty when there is no
// nvdisasm.
std::string disassemble(const std::string& cubin, const Heartbeat& heartbeat);

}  // namespace roofline
