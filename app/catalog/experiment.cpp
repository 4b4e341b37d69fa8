#include "app/catalog/experiment.h"

#include <algorithm>

#include "app/base/format.h"
#include "app/catalog/catalog.h"

namespace roofline {

std::vector<std::string> Parameter::choiceNames() const {
  std::vector<std::string> names(choices.size());
  std::ranges::transform(choices, names.begin(), &Choice::name);
  return names;
}

const Choice* Parameter::choice(const std::string& choiceName) const {
  const auto found = std::ranges::find(choices, choiceName, &Choice::name);
  return found == choices.end() ? nullptr : &*found;
}

std::optional<std::int64_t> Parameter::number(const std::string& choiceName) const {
  const Choice* chosen = choice(choiceName);
  if (chosen == nullptr || !chosen->constants.contains(upperCase(name))) return std::nullopt;
  const std::int64_t value = chosen->constants.at(upperCase(name));
  return std::to_string(value) == choiceName ? std::optional(value) : std::nullopt;
}

std::string Parameter::initialOn(const Device& device) const {
  std::string fitting = initial;
  if (threadsEach == 0 || device.threadsPerSm == 0) return fitting;
  for (const Choice& each : choices) {
    const std::int64_t blocks = number(each.name).value_or(0);
    if (blocks <= number(initial) && blocks * threadsEach <= device.threadsPerSm)
      fitting = each.name;
  }
  return fitting;
}

std::string Parameter::option() const {
  std::string text = "--" + name;
  std::ranges::replace(text, '_', '-');
  return text;
}

void PlanBuilder::setProblem(const std::vector<Buffer>& inputs, const Buffer& output,
                             double flops) {
  for (Buffer input : inputs) {
    input.type = settings.dtype;
    addBuffer(input);
  }
  referenceArguments = arguments;
  addBuffer({output.name, BufferRole::Output, settings.dtype, output.count, output.columns});
  check().reference.buffers = {{"expected", BufferRole::Output, Dtype::Fp64, output.count}};
  referenceArguments.push_back({Argument::Kind::Pointer, "expected"});

  const auto& extents = experimentNamed(settings.experiment()).extents;
  for (std::size_t i = 0; i < extents.size(); ++i) {
    arguments.push_back({extents.size() == 1 ? Argument::Kind::LongLong : Argument::Kind::Int,
                         extents[i], static_cast<double>(extent(i))});
    referenceArguments.push_back(arguments.back());
  }
  if (flops > 0) plan.work.flops = {{infoOf(settings.dtype).unit, flops}};
}

void PlanBuilder::addBuffer(const Buffer& buffer) {
  // Far past any card's memory, and below what the numbers of a launch can hold.
  if (buffer.count > std::int64_t{1} << 48)
    throw Error(phrase("This size gives %1 more than 2^48 elements.", buffer.name));
  plan.buffers.push_back(buffer);
  arguments.push_back({Argument::Kind::Pointer, buffer.name});
}

const Parameter* Step::parameter(const std::string& parameterName) const {
  const auto found = std::ranges::find(parameters, parameterName, &Parameter::name);
  return found == parameters.end() ? nullptr : &*found;
}

Parameter numberParameter(const std::string& name, const Message& label,
                          const std::vector<int>& choices, int initial) {
  Parameter parameter{name, label, {}, std::to_string(initial)};
  for (const int value : choices)
    parameter.choices.push_back({std::to_string(value), {{upperCase(name), value}}});
  return parameter;
}

Parameter tileParameter() {
  return numberParameter("tile", phrase("Tile"), {8, 16, 32}, 32);
}

std::vector<Step> withCpuSteps(std::vector<Step> steps, const Planner& cpuPlan) {
  steps.insert(steps.begin(),
               {{.name = "cpu-serial",
                 .title = phrase("CPU, one core"),
                 .summary = phrase("One core of the GPU's host runs vectorised code."),
                 .runner = Runner::CpuSerial,
                 .plan = cpuPlan},
                {.name = "cpu-openmp",
                 .title = phrase("CPU, OpenMP"),
                 .summary = phrase("Every core of the GPU's host runs the same code."),
                 .runner = Runner::CpuParallel,
                 .plan = cpuPlan}});
  return steps;
}

}  // namespace roofline
