#pragma once

#include <optional>
#include <span>

#include "app/engine/compile/compiler.h"
#include "app/engine/cuda/baselines.h"
#include "app/engine/cuda/driver.h"
#include "app/model/result.h"

namespace roofline {

class LoadedModule;

// Where each buffer is, by name.
struct Addresses : std::map<std::string, void*> {
  // If set, each module that runs on them is listed here, since it has its own copy of a captured
  // variable.
  std::shared_ptr<std::vector<std::weak_ptr<const LoadedModule>>> modules;
};

// One kernel of a loaded module, which it must not outlive.
class LoadedKernel {
 public:
  LoadedKernel(CUmodule module, const CompiledKernel& compiled);

  // Throws Error for a shape that the card cannot launch.
  Action bind(const Launch& launch, const std::vector<Buffer>& buffers,
              const Addresses& addresses) const;
  Occupancy occupancy(const Launch& launch) const;
  CUfunction function() const { return function_; }

 private:
  int attribute(CUfunction_attribute which) const;
  void reserveResources(const Launch& launch) const;

  CUfunction function_ = nullptr;
  std::vector<std::string> parameters_;
};

// A compiled program on the current GPU.
class LoadedModule {
 public:
  explicit LoadedModule(std::shared_ptr<const CompiledProgram> compiled);

  // In the order of the program's launches.
  const LoadedKernel& kernel(std::size_t index) const { return kernels_.at(index); }
  const CompiledProgram& compiled() const { return *compiled_; }
  // The address of one of its __device__ or __constant__ variables.
  void* variable(const char* name) const;
  // The same by a symbol from another build, with its bytes. Empty when it has no such variable.
  std::span<std::byte> findVariable(const std::string& symbol) const;
  // All that it has, by their demangled names.
  const std::map<std::string, std::span<std::byte>>& variables() const;
  CUmodule handle() const { return module_.get(); }

 private:
  static CUresult unload(CUmodule module);

  std::shared_ptr<const CompiledProgram> compiled_;
  Owned<CUmodule, unload> module_;
  std::vector<LoadedKernel> kernels_;
  mutable std::optional<std::map<std::string, std::span<std::byte>>> variables_;
};

}  // namespace roofline
