#pragma once

#include "app/engine/cuda/buffers.h"

namespace roofline {

// A run that failed its check.
class WrongResult : public Error {
 public:
  explicit WrongResult(Message message, std::optional<Mismatches> wrong = {})
      : Error(std::move(message)), mismatches(std::move(wrong)) {}

  std::optional<Mismatches> mismatches;  // Set when it is the output's values that are wrong.
};

// Holds the output in some buffers against its reference. It serves every plan with those buffers
// and that reference, so the reference is computed once.
class Checker {
 public:
  Checker(const DeviceBuffers& buffers, Reference reference, const Device& device,
          const Heartbeat& heartbeat);

  const Reference& reference() const { return reference_; }

  // Throws WrongResult unless the output is right and nothing else was written.
  std::optional<OutputError> verify(const Plan& plan) const;
  Mismatches compareOutput(Tolerance tolerance) const;
  // The root mean square of the first reference values.
  double typicalValue() const;

  // For a sum: runs it on other values, and puts its own back. It must be exactly right.
  Mismatches sumExactly(const Action& run, RandomValues values) const;
  // Throws WrongResult unless a sum is exactly right on random whole numbers.
  void verifyExactSums(const Action& run, int rounds) const;

 private:
  void compute(const DeviceMemory& expected, const Heartbeat& heartbeat) const;

  const DeviceBuffers& buffers_;
  Reference reference_;
  LoadedModule module_;
  std::vector<DeviceMemory> memory_;  // The reference's own buffers.
};

}  // namespace roofline
