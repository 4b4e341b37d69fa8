#pragma once

#include <sanitizer.h>

#include "app/engine/gpu/loaded_kernel.h"

// Makes a loaded kernel call our own device functions before its instructions.
namespace roofline {

// Throws Refusal.
void check(SanitizerResult status);

using Callbacks = std::vector<std::pair<Sanitizer_InstructionId, const char*>>;

struct CodeRange {
  std::uint64_t entry = 0;
  std::uint64_t bytes = 0;
};

// The callbacks are those of the *_patch.cu files. Returns where the kernel's own code lies.
CodeRange patch(const LoadedKernel& kernel, const CompiledKernel& compiled,
                const Callbacks& callbacks);

}  // namespace roofline
