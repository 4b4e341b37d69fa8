#include "app/engine/gpu/job.h"

#include "app/engine/gpu/arithmetic_unit.h"
#include "app/engine/gpu/signature.h"
#include "kernels/launch_lines.h"
#include "kernels/provenance.h"

namespace roofline {

Job::Job(const Request& request, Device device)
    : settings_(request.settings),
      device_(std::move(device)),
      step_(stepNamed(settings_.kernel)),
      edited_(request.source.has_value()),
      source_(sourceToRun(request)),
      plan_(planFor(settings_.size)) {}

Plan Job::planFor(const Size& size) const {
  Settings settings = settings_;
  settings.size = size;
  return edited_ ? makeEditedPlan(settings, device_, source_.text) : makePlan(settings, device_);
}

std::shared_ptr<const CompiledKernel> Job::compiled() const {
  if (compiled_) return compiled_;
  constexpr std::size_t mostKept = 512;
  static std::map<std::string, std::shared_ptr<const CompiledKernel>> cache;
  const CompileUnit unit =
      edited_ ? unitOfEdit(settings_, plan_, source_) : unitOfStep(settings_, plan_);
  const std::string key = unit.instantiation + (optimised_ ? "" : " -G ") +
                          device_.computeCapability + unit.prelude + source_.path + source_.text;
  if (cache.size() >= mostKept && !cache.contains(key)) cache.clear();
  auto& kernel = cache[key];
  if (!kernel)
    kernel = std::make_shared<CompiledKernel>(compile(unit, architectureOf(device_), optimised_));
  checkSignature(*kernel, settings_, plan_);
  return compiled_ = kernel;
}

Job Job::unoptimised() const {
  Job job = *this;
  job.optimised_ = false;
  job.compiled_.reset();
  return job;
}

std::optional<Resource> Job::unit() const {
  return edited_ ? arithmeticUnitOf(compiled()->ptx, settings_.dtype) : plan_.unit;
}

Launch Job::prepare(const Operands& operands, std::shared_ptr<LoadedKernel>* loaded) const {
  const NativeCode& native = nativeCodeOf(settings_.experiment());
  if (step_.runner == Runner::Vendor) return native.prepareVendor(operands);
  if (step_.onCpu()) {
    return [operands, run = native.runOnCpu, parallel = step_.runner == Runner::CpuParallel] {
      run(operands, parallel);
    };
  }
  const auto kernel = std::make_shared<LoadedKernel>(*compiled());
  if (loaded != nullptr) *loaded = kernel;
  const Plan plan = operands.size == settings_.size ? plan_ : planFor(operands.size);
  return [kernel, launch = kernel->prepare(plan, operands)] { launch(); };
}

}  // namespace roofline
