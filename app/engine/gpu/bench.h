#pragma once

#include "app/engine/gpu/job.h"
#include "app/engine/gpu/problem.h"
#include "app/engine/gpu/stopwatch.h"

namespace roofline {

inline constexpr double watchdogLimitMs = 1500;  // A display resets its GPU after about 2 s.

// Checks and times kernels on the current GPU.
class Bench {
 public:
  struct Options {
    double launchLimitMs = 10'000;
    // Returns what kernels have printed since it was last called.
    std::function<std::string()> takePrinted = [] { return std::string(); };
  };

  Bench(Device device, Options options);

  // Every failure comes back as a result. After a fault, the process must end.
  Result run(const Request& request, const Report& report);
  // Throws Refusal.
  Transfers measureTransfers(const Request& request, const Report& report);

  const Device& device() const { return device_; }
  const Stopwatch& stopwatch() const { return stopwatch_; }
  void releaseProblem() { problem_.reset(); }

 private:
  Problem& problemFor(const Job& job);
  void refuseIfTooLong(const Job& job, Operands operands, const Report& report) const;
  Measurement measureOnGpu(const Job& job, Result& result, const Report& report);
  Measurement measureOnCpu(const Job& job, const Report& report);

  Device device_;
  Options options_;
  Stopwatch stopwatch_;
  std::unique_ptr<Problem> problem_;
};

}  // namespace roofline
