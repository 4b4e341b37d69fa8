#pragma once

#include "app/catalog/launch_scope.h"

namespace roofline {

// What a launch function is called with.
struct LaunchInputs {
  std::vector<TypeName> types;  // For its type parameters, in order.
  const Variables& constants;   // For its other template parameters, by name.
  const std::vector<Argument>& arguments;
  const std::vector<Buffer>& buffers;
  int smCount = 0;
  int architecture = 0;
};

// Adds the memsets and launches of the source's `launch` function to the program. The function is
// read and never run, so it may hold only what docs/own-kernels.md lists. Throws Error, naming the
// line.
void readLaunchFunction(const SourceOutline& outline, const LaunchInputs& inputs, Program& program);

}  // namespace roofline
