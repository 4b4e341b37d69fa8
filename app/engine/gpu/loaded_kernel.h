#pragma once

#include "app/core/result.h"
#include "app/engine/gpu/compiler.h"
#include "app/engine/gpu/driver.h"
#include "kernels/experiment.h"
#include "kernels/native/native.h"

namespace roofline {

// A compiled kernel on the current GPU.
class LoadedKernel {
 public:
  explicit LoadedKernel(const CompiledKernel& compiled);

  // The launch refers to this object. Throws Refusal for a shape that the card cannot launch.
  Launch prepare(const Plan& plan, const Operands& operands) const;
  Occupancy occupancy(const Plan& plan) const;

  CUmodule module() const { return module_.get(); }
  CUfunction function() const { return function_; }

 private:
  static CUresult unload(CUmodule module);
  int attribute(CUfunction_attribute which) const;
  void reserveResources(const Plan& plan) const;

  Owned<CUmodule, unload> module_;
  CUfunction function_ = nullptr;
  std::vector<std::string> parameters_;
};

}  // namespace roofline
