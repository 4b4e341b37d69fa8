#include "kernels/experiment.h"

#include <algorithm>

namespace roofline {

bool Parameter::numeric() const {
  return std::ranges::all_of(choices, [](const std::string& choice) {
    return choice.find_first_not_of("0123456789") == std::string::npos;
  });
}

std::string Parameter::option() const {
  std::string text = "--" + name;
  std::ranges::replace(text, '_', '-');
  return text;
}

double Plan::minimumBytes(Dtype dtype) const {
  double bytes = static_cast<double>(output.count) * bytesOf(outputType);
  for (const auto& input : inputs) bytes += static_cast<double>(input.count) * bytesOf(dtype);
  return bytes;
}

const Parameter* Step::parameter(const std::string& parameterName) const {
  const auto found = std::ranges::find(parameters, parameterName, &Parameter::name);
  return found == parameters.end() ? nullptr : &*found;
}

Extent gridOf(std::int64_t columns, std::int64_t rows) {
  const std::int64_t layers = ceilDiv(rows, 65535);
  return {columns, ceilDiv(rows, layers), layers};
}

Parameter tileParameter() {
  return {"tile", phrase("Tile"), {"8", "16", "32"}, "32"};
}

std::vector<Step> withCpuSteps(std::vector<Step> steps, const Planner& cpuPlan) {
  steps.insert(steps.begin(), {{.name = "cpu-serial",
                                .title = phrase("CPU, one core"),
                                .summary = phrase("Vectorised code on one core of the GPU's host."),
                                .runner = Runner::CpuSerial,
                                .plan = cpuPlan},
                               {.name = "cpu-openmp",
                                .title = phrase("CPU, OpenMP"),
                                .summary = phrase("The same code on every core of the GPU's host."),
                                .runner = Runner::CpuParallel,
                                .plan = cpuPlan}});
  return steps;
}

}  // namespace roofline
