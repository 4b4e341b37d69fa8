#pragma once

#include "app/catalog/launch_function.h"

// Turns a source into what a compiler is given. The engine and the report pack build the same.

namespace roofline {

struct ParsedSource {
  explicit ParsedSource(SourceFile source)
      : file(std::move(source)), outline(outlineOf(file.text)) {}

  SourceFile file;
  SourceOutline outline;
};

// The data type, and the type that its sums are kept in.
std::vector<TypeName> cudaTypesOf(Dtype dtype);

// Include lines for the names that a source uses as if they were built in.
std::string preludeFor(const SourceOutline& outline, const std::string& elementType);

// One of our own sources, launched as its launch function says.
Program builtInProgram(const ParsedSource& source, Dtype dtype, const LaunchInputs& inputs);

// A user's source. With no launch function of its own, it is launched as the step is. Throws Error.
Program editedProgram(const ParsedSource& source, Dtype dtype, LaunchInputs inputs,
                      const Program& step);

}  // namespace roofline
