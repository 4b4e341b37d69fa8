#pragma once

#include "app/engine/gpu/data_kernels.h"
#include "kernels/experiment.h"
#include "kernels/native/cuda_support.h"
#include "kernels/native/native.h"

namespace roofline {

// A run that failed its check.
class WrongResult : public Refusal {
 public:
  explicit WrongResult(Message message, std::optional<Mismatches> wrong = {})
      : Refusal(std::move(message)), mismatches(std::move(wrong)) {}
  std::optional<Mismatches> mismatches;  // Set when it is the output's values that are wrong.
};

// An input or the output, with a guard on each side.
struct GuardedBuffer {
  std::string name;
  Array array;
  DeviceMemory memory;

  std::size_t bytes() const { return array.count * bytesOf(array.type); }
  std::size_t guardBytes() const { return (memory.bytes() - bytes()) / 2; }
};

// One problem's random inputs, output and reference on the GPU. It serves every step that shares
// them, so the reference is computed once.
class Problem {
 public:
  // Throws Refusal, before allocating anything, when the GPU has too little memory free.
  Problem(const Settings& settings, const Plan& plan, bool withReference,
          std::size_t guardBytes = 64 << 10);

  bool serves(const Settings& settings, const Plan& plan) const;
  Operands operands() const;
  // The inputs, then the output.
  const std::vector<GuardedBuffer>& buffers() const { return buffers_; }
  void* input(std::size_t index) const { return buffers_.at(index).array.data; }
  std::size_t inputBytes(std::size_t index) const { return buffers_.at(index).bytes(); }
  std::size_t outputBytes() const { return buffers_.back().bytes(); }

  void computeReference(const Pulse& pulse);
  // Poisons the output with NaN, or zeroes it for a step that adds to it.
  void resetOutput(const Plan& plan) const;
  // Throws WrongResult unless the output is right and nothing else was written.
  void verify(const Plan& plan) const;
  Mismatches compareOutput(Tolerance tolerance) const;
  // The root mean square of the first reference values.
  double typicalValue() const;

  // For a sum: runs it on other values, and puts the problem's own back. It must be exactly right.
  Mismatches sumExactly(const Plan& plan, const Launch& launch, RandomValues values) const;
  // Throws WrongResult unless a sum is exactly right on random whole numbers.
  void verifyExactSums(const Plan& plan, const Launch& launch, int rounds) const;

 private:
  RandomValues inputValues(std::size_t index) const;
  void verifyGuards() const;

  Settings settings_;
  Plan plan_;
  std::uint64_t seed_;
  std::vector<GuardedBuffer> buffers_;
  DeviceMemory expected_;
  bool hasReference_ = false;
};

// Throws Refusal when the GPU has fewer bytes free.
void requireFreeMemory(double bytes);

}  // namespace roofline
