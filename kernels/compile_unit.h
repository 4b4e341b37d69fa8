#pragma once

#include <set>

#include "kernels/experiment.h"
#include "kernels/sources.h"

namespace roofline {

// What a compiler is given for one kernel. The engine and the report pack build the same.
struct CompileUnit {
  SourceFile source;
  std::string instantiation;  // Such as "matmul<float, 32, 0, 0>".
  // Include lines for the names that the source uses as if they were built in. They are kept apart
  // so that its lines keep their numbers.
  std::string prelude;
  std::set<std::string> hostFunctions;  // Those that were left out.
};

CompileUnit unitOfStep(const Settings& settings, const Plan& plan);

// Finds the kernel in a user's source, and leaves out the host code. Throws Refusal.
CompileUnit unitOfEdit(const Settings& settings, const Plan& plan, const SourceFile& source);

}  // namespace roofline
