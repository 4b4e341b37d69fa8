#pragma once

#include "app/core/message.h"
#include "kernels/sources.h"

namespace roofline {

struct CompiledKernel {
  std::string cubin;
  std::string ptx;
  std::string symbol;
  std::string log;  // Warnings, and ptxas's report of registers and spills.
};

class CompileError : public Refusal {
 public:
  using Refusal::Refusal;
};

// Compiles one instantiation, such as "matmul<float, 32, 0, 0>", with NVRTC for an architecture
// such as 90. Needs no GPU.
CompiledKernel compile(const SourceFile& source, const std::string& instantiation,
                       int architecture);

}  // namespace roofline
