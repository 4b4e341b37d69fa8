#pragma once

#include <sanitizer.h>

#include "app/engine/compile/source_lines.h"
#include "app/engine/cuda/executable.h"

// Makes a loaded kernel call our own device functions before its instructions.
namespace roofline {

// For a patched kernel that ran without calling its patch.
[[noreturn]] void reportSilentPatch();

using Callbacks = std::vector<std::pair<Sanitizer_InstructionId, const char*>>;

struct CodeRange {
  std::uint64_t entry = 0;
  std::uint64_t bytes = 0;
};

// One launch of a plan, in a module of its own. What comes before it in a run is left unpatched.
class PatchedLaunch {
 public:
  PatchedLaunch(const Plan& plan, std::size_t index, const Device& device,
                const Addresses& addresses, bool optimised = true);

  // The callbacks are those of the *_patch.cu files. Each gets `data`, which is on the GPU.
  void patch(const Callbacks& callbacks, void* data);
  // The source line of an offset into the kernel's code; 0 when it is not known.
  int lineAt(std::uint64_t offset) const { return lines_.lineAt(offset); }
  SourceLines ptxLines() const { return {module().compiled().cubin, symbol()}; }
  CodeRange code() const { return code_; }

  void runEarlierWork() const { plain_.runUpTo(index_); }
  void run() const { patched_.runLaunch(index_); }

  const Launch& launch() const { return launch_; }
  const LoadedModule& module() const { return patched_.module(); }
  const LoadedKernel& kernel() const { return module().kernel(index_); }

 private:
  const std::string& symbol() const { return module().compiled().kernels.at(index_).symbol; }

  const Launch& launch_;
  std::size_t index_;
  Executable plain_;
  Executable patched_;
  SourceLines lines_;
  CodeRange code_;
};

}  // namespace roofline
