#include "app/engine/gpu/problem.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "app/core/format.h"
#include "app/core/result.h"
#include "app/engine/gpu/signature.h"

namespace roofline {
namespace {

// A kernel that uses what lies beside an input gets NaN. Beside the output, NaN might be written.
constexpr unsigned char nanByte = 0xFF;  // All bits set is a NaN in each of the four types.
constexpr unsigned char outputGuardByte = 0xA5;

GuardedBuffer allocate(const Buffer& buffer, Dtype type, std::size_t guardBytes, int guardByte) {
  DeviceMemory memory(buffer.count * bytesOf(type) + 2 * guardBytes);
  auto* start = memory.get<std::byte>();
  for (auto* guard : {start, start + memory.bytes() - guardBytes})
    check(cudaMemsetAsync(guard, guardByte, guardBytes), "filling GPU memory");
  return {buffer.name, {start + guardBytes, type, buffer.count}, std::move(memory)};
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
        "what an element holds if it is never written, or is made from outside the inputs.",
        count, total, where, expected);
  }
  return phrase("Wrong in %1 of %2 elements. The first is %3: expected %4, got %5.", count, total,
                where, expected, fmt::format("{:.{}g}", wrong.actual, digits));
}

}  // namespace

void requireFreeMemory(double bytes) {
  constexpr double workingRoom = 128e6;  // For the reference's partial sums and for libraries.
  std::size_t free = 0;
  std::size_t total = 0;
  check(cudaMemGetInfo(&free, &total), "asking for free memory");
  if (bytes + workingRoom > static_cast<double>(free)) {
    throw Refusal(phrase("This size needs %1 of GPU memory with its check, and %2 is free.",
                         formatBytes(bytes + workingRoom), formatBytes(static_cast<double>(free))));
  }
}

Problem::Problem(const Settings& settings, const Plan& plan, bool withReference,
                 std::size_t guardBytes)
    : settings_(settings), plan_(plan), seed_(processSeed()) {
  const double referenceBytes = static_cast<double>(plan.output.count) * sizeof(double);
  requireFreeMemory(plan.minimumBytes(settings.dtype) + (withReference ? referenceBytes : 0) +
                    static_cast<double>(2 * guardBytes * (plan.inputs.size() + 1)));
  for (const auto& input : plan.inputs) {
    buffers_.push_back(allocate(input, settings.dtype, guardBytes, nanByte));
    fillRandom(buffers_.back().array, inputValues(buffers_.size() - 1));
  }
  buffers_.push_back(allocate(plan.output, plan.outputType, guardBytes, outputGuardByte));
  if (withReference) expected_ = DeviceMemory(plan.output.count * sizeof(double));
}

bool Problem::serves(const Settings& settings, const Plan& plan) const {
  return problemKey(settings) == problemKey(settings_) && plan.formula == plan_.formula &&
         plan.outputType == plan_.outputType;
}

RandomValues Problem::inputValues(std::size_t index) const {
  return {seed_ * (2 * index + 1), plan_.inputLow, plan_.inputHigh};
}

Operands Problem::operands() const {
  Operands operands{.dtype = settings_.dtype,
                    .size = settings_.size,
                    .output = buffers_.back().array.data,
                    .formula = plan_.formula};
  for (std::size_t i = 0; i < plan_.inputs.size(); ++i) operands.inputs.push_back(input(i));
  return operands;
}

void Problem::computeReference(const Pulse& pulse) {
  if (hasReference_) return;
  nativeCodeOf(settings_.experiment()).computeReference(operands(), expected_.get<double>(), pulse);
  hasReference_ = true;
}

void Problem::resetOutput(const Plan& plan) const {
  check(cudaMemsetAsync(operands().output, plan.addsToOutput ? 0 : nanByte, outputBytes()),
        "resetting the output");
}

void Problem::verifyGuards() const {
  const GuardedBuffer& output = buffers_.back();
  const std::size_t guardBytes = output.guardBytes();
  const auto touched = [&](std::size_t offset) {
    std::vector<unsigned char> guard(guardBytes);
    check(cudaMemcpy(guard.data(), output.memory.get<std::byte>() + offset, guardBytes,
                     cudaMemcpyDeviceToHost),
          "checking the output's surroundings");
    return std::ranges::count(guard, outputGuardByte) != std::ssize(guard);
  };
  if (touched(guardBytes + outputBytes())) {
    throw WrongResult(sentences(
        {phrase("The kernel wrote past the end of %1.", output.name),
         plan_.sumsInputs ? describeSingleOutput(plan_) : phrase("Check its edge guards.")}));
  }
  if (touched(0)) {
    throw WrongResult(phrase("The kernel wrote before the start of %1.", plan_.output.name));
  }
}

void Problem::verify(const Plan& plan) const {
  verifyGuards();
  for (std::size_t i = 0; i < plan.inputs.size(); ++i) {
    if (!stillHolds(buffers_[i].array, inputValues(i))) {
      throw WrongResult(phrase("The kernel changed its input %1.", plan.inputs[i].name));
    }
  }
  const Mismatches wrong = compareOutput(plan.tolerance);
  if (wrong.count > 0) throw WrongResult(describe(wrong, plan), wrong);
}

Mismatches Problem::compareOutput(Tolerance tolerance) const {
  return compare(buffers_.back().array, expected_.get<double>(), tolerance,
                 plan_.outputColumns > 0 ? plan_.outputColumns : plan_.output.count);
}

double Problem::typicalValue() const {
  std::vector<double> values(std::min<std::int64_t>(plan_.output.count, 1 << 16));
  check(cudaMemcpy(values.data(), expected_.get(), values.size() * sizeof(double),
                   cudaMemcpyDeviceToHost),
        "reading the reference");
  return std::sqrt(std::inner_product(values.begin(), values.end(), values.begin(), 0.0) /
                   static_cast<double>(values.size()));
}

// Nothing in here may cancel the run, or the next one would find other inputs.
Mismatches Problem::sumExactly(const Plan& plan, const Launch& launch, RandomValues values) const {
  const DeviceMemory exact(sizeof(double));
  fillRandom(buffers_.front().array, values);
  nativeCodeOf(settings_.experiment()).computeReference(operands(), exact.get<double>(), [] {});
  resetOutput(plan);
  launch();
  Mismatches wrong = compare(buffers_.back().array, exact.get<double>(), {}, 1);
  fillRandom(buffers_.front().array, inputValues(0));
  return wrong;
}

void Problem::verifyExactSums(const Plan& plan, const Launch& launch, int rounds) const {
  // With random signs, every partial sum stays many deviations below 2^24, up to which fp32 is
  // exact. bf16 holds the values up to 128 and the sum of any two. Lost elements cancel out in at
  // most one round of a few hundred.
  const double largest = std::clamp(
      std::floor(0x1p21 / std::sqrt(static_cast<double>(plan.inputs.front().count))), 1.0, 127.0);
  for (int round = 1; round <= rounds; ++round) {
    const Mismatches wrong =
        sumExactly(plan, launch, {seed_ * (2 * round + 1), -largest, largest, /*whole=*/true});
    if (wrong.count == 0) continue;
    throw WrongResult(phrase("On whole numbers, whose sum is exact, %1 should be %2 but is %3.",
                             plan.output.name, wrong.expected, wrong.actual),
                      wrong);
  }
}

}  // namespace roofline
