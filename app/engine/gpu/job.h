#pragma once

#include <memory>

#include "app/core/records.h"
#include "app/engine/gpu/loaded_kernel.h"
#include "kernels/catalog.h"

namespace roofline {

// Tells the client where a task is. It throws to cancel the task.
using Report = std::function<void(Stage)>;

// One request for a kernel, checked and planned. Throws Refusal.
class Job {
 public:
  Job(const Request& request, Device device);

  const Settings& settings() const { return settings_; }
  const Device& device() const { return device_; }
  const Step& step() const { return step_; }
  const Plan& plan() const { return plan_; }
  const SourceFile& source() const { return source_; }
  bool edited() const { return edited_; }

  // For steps that NVRTC compiles. Kept between jobs, so a variant is compiled once. Throws
  // CompileError, also for a kernel that cannot take the step's arguments.
  std::shared_ptr<const CompiledKernel> compiled() const;
  // The same job, compiled so that it makes exactly the accesses that its source states.
  Job unoptimised() const;
  // An edit may move the arithmetic to another unit than its step's.
  std::optional<Resource> unit() const;

  // Runs the step on `operands`, whose size may be smaller than the job's. The launch owns a
  // freshly loaded kernel, which `loaded` receives if there is one.
  Launch prepare(const Operands& operands, std::shared_ptr<LoadedKernel>* loaded = nullptr) const;

 private:
  Plan planFor(const Size& size) const;

  Settings settings_;
  Device device_;
  const Step& step_;
  bool edited_;
  bool optimised_ = true;
  SourceFile source_;
  Plan plan_;
  // Finding it among those of other jobs means reading the source again.
  mutable std::shared_ptr<const CompiledKernel> compiled_;
};

}  // namespace roofline
