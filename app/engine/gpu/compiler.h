#pragma once

#include "kernels/compile_unit.h"

namespace roofline {

struct CompiledKernel {
  std::string cubin;
  std::string ptx;
  std::string symbol;
  std::string log;                      // Warnings, and ptxas's report of registers and spills.
  std::vector<std::string> parameters;  // Their types, such as "float const*".
};

class CompileError : public Refusal {
 public:
  using Refusal::Refusal;
};

// Compiles with NVRTC for an architecture such as 90. Needs no GPU.
CompiledKernel compile(const CompileUnit& unit, int architecture, bool optimised = true);

}  // namespace roofline
