#include "app/engine/gpu/problem.h"

#include <algorithm>
#include <cmath>

#include "app/core/format.h"
#include "app/core/result.h"

namespace roofline {
namespace {

void requireFreeMemory(double needed) {
  constexpr double workingRoom = 128e6;  // For the reference's partial sums and for libraries.
  std::size_t free = 0;
  std::size_t total = 0;
  check(cudaMemGetInfo(&free, &total), "asking for free memory");
  if (needed + workingRoom > static_cast<double>(free)) {
    throw Refusal(phrase("This size needs %1 of GPU memory with its check, and %2 is free.",
                         formatBytes(needed + workingRoom),
                         formatBytes(static_cast<double>(free))));
  }
}

// One for the process, so that every step of a problem gets the same data.
std::uint64_t processSeed() {
  static const std::uint64_t seed = std::stoull(randomId(), nullptr, 16);
  return seed;
}

Message describe(const Mismatches& wrong, const Plan& plan) {
  const std::string where =
      plan.outputColumns > 0
          ? fmt::format("{}[{}][{}]", plan.output.name, wrong.first / plan.outputColumns,
                        wrong.first % plan.outputColumns)
          : fmt::format("{}[{}]", plan.output.name, wrong.first);
  const std::string count = formatCount(static_cast<double>(wrong.count));
  const std::string total = formatCount(static_cast<double>(plan.output.count));
  const int digits = plan.outputType == Dtype::Fp64 ? 17 : 9;
  const std::string expected = fmt::format("{:.{}g}", wrong.expected, digits);
  if (std::isnan(wrong.actual)) {
    return phrase(
        "Wrong in %1 of %2 elements. The first is %3: expected %4, got NaN, which is "
        "also what an element that is never written holds.",
        count, total, where, expected);
  }
  return phrase("Wrong in %1 of %2 elements. The first is %3: expected %4, got %5.", count, total,
                where, expected, fmt::format("{:.{}g}", wrong.actual, digits));
}

}  // namespace

Problem::Problem(const Settings& settings, const Plan& plan, bool withReference)
    : settings_(settings), plan_(plan), seed_(processSeed()) {
  const double referenceBytes = static_cast<double>(plan.output.count) * sizeof(double);
  requireFreeMemory(plan.minimumBytes(settings.dtype) + (withReference ? referenceBytes : 0));
  for (const auto& input : plan.inputs) {
    inputs_.emplace_back(input.count * bytesOf(settings.dtype));
    fillRandom(inputArray(inputs_.size() - 1), inputValues(inputs_.size() - 1));
  }
  output_ = DeviceMemory(plan.output.count * bytesOf(plan.outputType) + 2 * guardBytes);
  output_.fill(guardByte);
  if (withReference) expected_ = DeviceMemory(plan.output.count * sizeof(double));
}

bool Problem::serves(const Settings& settings, const Plan& plan) const {
  return problemKey(settings) == problemKey(settings_) && plan.formula == plan_.formula &&
         plan.outputType == plan_.outputType;
}

Array Problem::inputArray(std::size_t index) const {
  return {inputs_[index].get(), settings_.dtype, plan_.inputs[index].count};
}

RandomValues Problem::inputValues(std::size_t index) const {
  return {seed_ * (2 * index + 1), plan_.inputLow, plan_.inputHigh};
}

Operands Problem::operands() const {
  Operands operands{.dtype = settings_.dtype,
                    .size = settings_.size,
                    .output = output_.get<std::byte>() + guardBytes,
                    .formula = plan_.formula};
  for (const auto& input : inputs_) operands.inputs.push_back(input.get());
  return operands;
}

void Problem::computeReference(const Pulse& pulse) {
  if (hasReference_) return;
  nativeCodeOf(settings_.experiment()).computeReference(operands(), expected_.get<double>(), pulse);
  hasReference_ = true;
}

void Problem::resetOutput(const Plan& plan) const {
  // All bits set is a NaN in each of the four types.
  check(cudaMemsetAsync(operands().output, plan.addsToOutput ? 0 : 0xFF, outputBytes()),
        "resetting the output");
}

void Problem::verifyGuards() const {
  const auto touched = [&](std::size_t offset) {
    std::vector<unsigned char> guard(guardBytes);
    check(cudaMemcpy(guard.data(), output_.get<std::byte>() + offset, guardBytes,
                     cudaMemcpyDeviceToHost),
          "checking the output's surroundings");
    return std::ranges::count(guard, guardByte) != std::ssize(guard);
  };
  if (touched(guardBytes + outputBytes())) {
    throw WrongResult(
        phrase("The kernel wrote past the end of %1. Check its edge guards.", plan_.output.name));
  }
  if (touched(0)) {
    throw WrongResult(phrase("The kernel wrote before the start of %1.", plan_.output.name));
  }
}

void Problem::verify(const Plan& plan) const {
  verifyGuards();
  for (std::size_t i = 0; i < inputs_.size(); ++i) {
    if (!stillHolds(inputArray(i), inputValues(i))) {
      throw WrongResult(phrase("The kernel changed its input %1.", plan.inputs[i].name));
    }
  }
  const Mismatches wrong =
      compare({operands().output, plan.outputType, plan.output.count}, expected_.get<double>(),
              plan.tolerance, plan.outputColumns > 0 ? plan.outputColumns : plan.output.count);
  if (wrong.count > 0) throw WrongResult(describe(wrong, plan), wrong.map);
}

}  // namespace roofline
