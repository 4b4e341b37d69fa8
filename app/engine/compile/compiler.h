#pragma once

#include <memory>

#include "app/base/error.h"
#include "app/catalog/plan.h"

namespace roofline {

struct CompiledKernel {
  std::string symbol;
  std::vector<std::string> parameters;  // Their types, such as "float const*".
};

struct CompiledProgram {
  std::string cubin;
  std::string ptx;
  std::string log;                      // Warnings, and ptxas's report of registers and spills.
  std::vector<CompiledKernel> kernels;  // One for each launch.
};

class CompileError : public Error {
 public:
  using Error::Error;
};

// Compiles with NVRTC for an architecture such as 90, or finds what was compiled before. It needs
// no GPU, and any thread may call it. Without optimisation, a kernel makes exactly the accesses
// that its source states.
std::shared_ptr<const CompiledProgram> compile(const Program& program, int architecture,
                                               bool optimised = true);

}  // namespace roofline
