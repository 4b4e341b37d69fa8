#pragma once

#include "app/engine/cuda/loaded_module.h"

namespace roofline {

// A plan that is ready to run on these buffers: compiled and freshly loaded, or a baseline.
class Executable {
 public:
  // The addresses are the host's for a run on the CPU. Throws Error.
  Executable(const Plan& plan, const Device& device, const Addresses& addresses,
             bool optimised = true);
  // With other code for the plan's program.
  Executable(const Plan& plan, std::shared_ptr<const CompiledProgram> code,
             const Addresses& addresses);

  struct Operation {
    std::string name;
    Action run;
  };
  // The memsets, then the launches.
  const std::vector<Operation>& operations() const { return operations_; }
  // One whole run.
  void operator()() const;

  // These are for a plan with a program, and count its launches.
  const LoadedModule& module() const { return *module_; }
  void runLaunch(std::size_t index) const { operations_.at(memsets_ + index).run(); }
  void runUpTo(std::size_t index) const;

 private:
  void load(const Plan& plan, std::shared_ptr<const CompiledProgram> code,
            const Addresses& addresses);

  std::shared_ptr<const LoadedModule> module_;
  std::vector<Operation> operations_;
  std::size_t memsets_ = 0;
};

}  // namespace roofline
