#pragma once

#include "app/engine/gpu/compiler.h"

// Holds what a kernel takes against what its step passes.
namespace roofline {

// How a parameter of a type receives its value.
enum class Passing { Pointer, Int32, UInt32, Int64, Float, Double, TensorMap, Other };
Passing passingOf(const std::string& type);

// Throws CompileError, showing both signatures, unless each of the kernel's parameters can take the
// step's argument. It may leave out arguments after the buffers, as a kernel for square matrices
// does.
void checkSignature(const CompiledKernel& kernel, const Settings& settings, const Plan& plan);

// Shows both signatures if the kernel leaves out arguments; otherwise empty.
Message describeUnusedArguments(const CompiledKernel& kernel, const Settings& settings,
                                const Plan& plan);

// Says how to add to an output that is a single value; otherwise empty.
Message describeSingleOutput(const Plan& plan);

}  // namespace roofline
