#include "app/engine/cuda/executable.h"

#include "app/engine/compile/signature.h"

namespace roofline {
namespace {

Action prepareBaseline(const Plan& plan, const Baseline& baseline, const Addresses& addresses) {
  Operands operands{
      .dtype = plan.dtype(), .size = baseline.size, .output = addresses.at(plan.output().name)};
  for (const Buffer& buffer : plan.buffers) {
    if (buffer.isRandom()) operands.inputs.push_back(addresses.at(buffer.name));
  }
  const BaselineCode& code = baselineNamed(baseline.name);
  if (baseline.runner == Runner::Vendor) return code.prepareVendor(operands);
  return [operands, run = code.runOnCpu, parallel = baseline.runner == Runner::CpuParallel] {
    run(operands, parallel);
  };
}

}  // namespace

Executable::Executable(const Plan& plan, const Device& device, const Addresses& addresses,
                       bool optimised) {
  if (plan.baseline) {
    operations_.push_back({plan.baseline->name, prepareBaseline(plan, *plan.baseline, addresses)});
  } else {
    load(plan, compileChecked(plan, device, optimised), addresses);
  }
}

Executable::Executable(const Plan& plan, std::shared_ptr<const CompiledProgram> code,
                       const Addresses& addresses) {
  load(plan, std::move(code), addresses);
}

void Executable::load(const Plan& plan, std::shared_ptr<const CompiledProgram> code,
                      const Addresses& addresses) {
  memsets_ = plan.program.memsets.size();
  module_ = std::make_shared<LoadedModule>(std::move(code));
  if (addresses.modules) addresses.modules->push_back(module_);
  for (const Memset& memset : plan.program.memsets) {
    operations_.push_back(
        {"cudaMemsetAsync", [start = addresses.at(memset.buffer), bytes = memset.bytes] {
           check(cudaMemsetAsync(start, 0, bytes), "zeroing a buffer");
         }});
  }
  for (std::size_t i = 0; i < plan.program.launches.size(); ++i) {
    const Launch& launch = plan.program.launches[i];
    operations_.push_back(
        {launch.kernel, module_->kernel(i).bind(launch, plan.buffers, addresses)});
  }
}

void Executable::operator()() const {
  for (const Operation& operation : operations_) operation.run();
}

void Executable::runUpTo(std::size_t index) const {
  for (std::size_t i = 0; i < memsets_ + index; ++i) operations_.at(i).run();
}

}  // namespace roofline
