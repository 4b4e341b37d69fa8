#include "app/engine/measure/checker.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "app/base/format.h"
#include "app/engine/compile/signature.h"

namespace roofline {
namespace {

Message describe(const Mismatches& wrong, const Buffer& output) {
  const std::string where =
      output.columns > 0 ? fmt::format("{}[{}][{}]", output.name, wrong.first / output.columns,
                                       wrong.first % output.columns)
                         : fmt::format("{}[{}]", output.name, wrong.first);
  const std::string count = formatCount(static_cast<double>(wrong.count));
  const std::string total = formatCount(static_cast<double>(output.count));
  const int digits = output.type == Dtype::Fp64 ? 17 : 9;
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

void verifyGuards(const GuardedBuffer& buffer, const Plan& plan) {
  const std::string& name = buffer.description.name;
  if (!DeviceBuffers::guardIsIntact(buffer, /*after=*/true)) {
    const Message single = name == plan.output().name ? describeSingleOutput(plan) : Message{};
    throw WrongResult(sentences({phrase("The kernel wrote past the end of %1.", name),
                                 single.empty() ? phrase("Check its edge guards.") : single}));
  }
  if (!DeviceBuffers::guardIsIntact(buffer, /*after=*/false))
    throw WrongResult(phrase("The kernel wrote before the start of %1.", name));
}

}  // namespace

Checker::Checker(const DeviceBuffers& buffers, Reference reference, const Device& device,
                 const Heartbeat& heartbeat)
    : buffers_(buffers),
      reference_(std::move(reference)),
      module_(compile(reference_.program, architectureOf(device))) {
  for (const Buffer& buffer : reference_.buffers)
    memory_.emplace_back(buffer.count * bytesOf(buffer.type));
  compute(memory_.front(), heartbeat);
}

void Checker::compute(const DeviceMemory& expected, const Heartbeat& heartbeat) const {
  Addresses addresses = buffers_.addresses();
  for (std::size_t i = 0; i < memory_.size(); ++i)
    addresses[reference_.buffers[i].name] = (i == 0 ? expected : memory_[i]).get();
  expected.fill(0);
  for (std::int64_t part = 0; part < reference_.parts; ++part) {
    for (std::size_t i = 0; i < reference_.program.launches.size(); ++i) {
      Launch launch = reference_.program.launches[i];
      for (Argument& argument : launch.arguments) {
        if (argument.kind == Argument::Kind::Part) argument.value = static_cast<double>(part);
      }
      module_.kernel(i).bind(launch, {}, addresses)();
    }
    check(cudaDeviceSynchronize(), "computing the reference");
    heartbeat();
  }
}

std::optional<OutputError> Checker::verify(const Plan& plan) const {
  for (const GuardedBuffer& buffer : buffers_.all()) {
    if (buffer.description.role != BufferRole::Input) verifyGuards(buffer, plan);
  }
  for (std::size_t i = 0; i < plan.buffers.size(); ++i) {
    if (plan.buffers[i].role == BufferRole::Input && !buffers_.inputIsIntact(i))
      throw WrongResult(phrase("The kernel changed its input %1.", plan.buffers[i].name));
  }
  const Mismatches wrong = compareOutput(plan.check.value().tolerance);
  if (wrong.count > 0) throw WrongResult(describe(wrong, plan.output()), wrong);
  return wrong.error;
}

Mismatches Checker::compareOutput(Tolerance tolerance) const {
  const Buffer& output = buffers_.output().description;
  return compare(buffers_.output().array, memory_.front().get<double>(), tolerance,
                 output.columns > 0 ? output.columns : output.count);
}

double Checker::typicalValue() const {
  std::vector<double> values(std::min<std::int64_t>(buffers_.output().array.count, 1 << 16));
  check(cudaMemcpy(values.data(), memory_.front().get(), values.size() * sizeof(double),
                   cudaMemcpyDeviceToHost),
        "reading the reference");
  return std::sqrt(std::inner_product(values.begin(), values.end(), values.begin(), 0.0) /
                   static_cast<double>(values.size()));
}

// Nothing in here may cancel the run, or the next one would find other inputs.
Mismatches Checker::sumExactly(const Action& run, RandomValues values) const {
  const DeviceMemory exact(sizeof(double));
  fillRandom(buffers_.all().front().array, values);
  compute(exact, [] {});
  buffers_.poison();
  run();
  Mismatches wrong = compare(buffers_.output().array, exact.get<double>(), {}, 1);
  buffers_.fillInput(0);
  return wrong;
}

void Checker::verifyExactSums(const Action& run, int rounds) const {
  // With random signs, every partial sum stays many deviations below 2^24, up to which fp32 is
  // exact. bf16 holds the values up to 128 and the sum of any two. Lost elements cancel out in at
  // most one round of a few hundred.
  const double largest = std::clamp(
      std::floor(0x1p21 / std::sqrt(static_cast<double>(buffers_.all().front().array.count))), 1.0,
      127.0);
  for (int round = 1; round <= rounds; ++round) {
    const Mismatches wrong = sumExactly(run, {seedOf(round), -largest, largest, /*whole=*/true});
    if (wrong.count == 0) continue;
    throw WrongResult(phrase("On whole numbers, whose sum is exact, %1 should be %2 but is %3.",
                             buffers_.output().description.name, wrong.expected, wrong.actual),
                      wrong);
  }
}

}  // namespace roofline
