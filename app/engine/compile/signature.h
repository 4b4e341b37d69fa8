#pragma once

#include "app/engine/compile/compiler.h"

// Holds what a kernel takes against what its step passes.
namespace roofline {

// How a parameter of a type receives its value.
enum class Passing { Pointer, Int32, UInt32, Int64, Float, Double, TensorMap, Other };
Passing passingOf(const std::string& type);

// "float const*" gives "float*".
std::string withoutQualifiers(const std::string& types);

// Compiles the plan's program. Throws CompileError, showing both signatures, unless each of a
// kernel's parameters can take its launch's argument. A kernel may leave out arguments after its
// output, as one for square matrices does.
std::shared_ptr<const CompiledProgram> compileChecked(const Plan& plan, const Device& device,
                                                      bool optimised = true);

// Shows both signatures if a kernel leaves out numbers; otherwise empty.
Message describeUnusedArguments(const CompiledProgram& compiled, const Plan& plan);

// Says how to add to an output that is a single value; otherwise empty.
Message describeSingleOutput(const Plan& plan);

}  // namespace roofline
