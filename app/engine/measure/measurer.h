#pragma once

#include "app/engine/cuda/executable.h"
#include "app/engine/cuda/gpu_timer.h"
#include "app/engine/measure/checker.h"
#include "app/engine/measure/progress.h"

namespace roofline {

// The same work at smaller sizes, from which a run that would take too long is told. With no
// size, no trial is made.
struct Scaling {
  Size size;
  std::function<Plan(const Size&)> planAt;
};

// Gives the result the status that goes with how `run` ends.
void recordOutcome(Result& result, const Plan& plan, const Action& run);

// Checks and times plans on the current GPU.
class Measurer {
 public:
  struct Options {
    double launchLimitMs = 10'000;
    // Returns what kernels have printed since it was last called.
    std::function<std::string()> takePrinted = [] { return std::string(); };
  };

  Measurer(Device device, Options options);

  // Gives the result its measurement or its failure. After a fault, the process must end.
  void run(const Plan& plan, const Scaling& scaling, Result& result,
           const ProgressCallback& report);
  // Fills in the times. Throws Error.
  void measureTransfers(const Plan& plan, Transfers& transfers, const ProgressCallback& report);

  // Times a first launch, and gives the result what that printed. Throws Error if it is too much.
  double runOnce(const Action& run, Result& result) const;

  const Options& options() const { return options_; }
  const Device& device() const { return device_; }
  const GpuTimer& timer() const { return timer_; }
  void releaseBuffers();

 private:
  void allocate(const Plan& plan);
  void compileAndComputeReference(const Plan& plan, const ProgressCallback& report);
  void refuseIfTooLong(const Plan& plan, const Scaling& scaling, const Addresses& addresses,
                       const ProgressCallback& report) const;
  std::optional<OutputError> verify(const Plan& plan, const Executable& executable,
                                    int exactRounds) const;
  void timeLaunches(const Plan& plan, const Executable& executable, Measurement& measured) const;
  Measurement measureOnGpu(const Plan& plan, const Scaling& scaling, Result& result,
                           const ProgressCallback& report);
  Measurement measureOnCpu(const Plan& plan, const Scaling& scaling,
                           const ProgressCallback& report);

  Device device_;
  Options options_;
  GpuTimer timer_;
  // Both are kept for the next plan of the same problem.
  std::unique_ptr<DeviceBuffers> buffers_;
  std::unique_ptr<Checker> checker_;
};

}  // namespace roofline
