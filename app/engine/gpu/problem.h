#pragma once

#include "app/engine/gpu/data_kernels.h"
#include "kernels/experiment.h"
#include "kernels/native/cuda_support.h"
#include "kernels/native/native.h"

namespace roofline {

// A run that failed its check.
class WrongResult : public Refusal {
 public:
  explicit WrongResult(Message message, std::optional<MismatchMap> where = {})
      : Refusal(std::move(message)), map(std::move(where)) {}
  std::optional<MismatchMap> map;
};

// One problem's random inputs, output and reference on the GPU. It serves every step that shares
// them, so the reference is computed once.
class Problem {
 public:
  // Throws Refusal, before allocating anything, when the GPU has too little memory free.
  Problem(const Settings& settings, const Plan& plan, bool withReference);

  bool serves(const Settings& settings, const Plan& plan) const;
  Operands operands() const;
  void* input(std::size_t index) const { return inputs_.at(index).get(); }
  std::size_t inputBytes(std::size_t index) const { return inputs_.at(index).bytes(); }
  std::size_t outputBytes() const { return output_.bytes() - 2 * guardBytes; }

  void computeReference(const Pulse& pulse);
  // Poisons the output with NaN, or zeroes it for a step that adds to it.
  void resetOutput(const Plan& plan) const;
  // Throws WrongResult unless the output is right and nothing else was written.
  void verify(const Plan& plan) const;

 private:
  static constexpr std::size_t guardBytes = 64 << 10;  // On each side of the output.
  static constexpr unsigned char guardByte = 0xA5;

  Array inputArray(std::size_t index) const;
  RandomValues inputValues(std::size_t index) const;
  void verifyGuards() const;

  Settings settings_;
  Plan plan_;
  std::uint64_t seed_;
  std::vector<DeviceMemory> inputs_;
  DeviceMemory output_;
  DeviceMemory expected_;
  bool hasReference_ = false;
};

}  // namespace roofline
