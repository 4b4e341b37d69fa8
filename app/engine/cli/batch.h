#pragma once

#include "app/engine/service/supervisor.h"

namespace roofline {

// What to gather besides a run's time.
struct Extras {
  bool transfers = false;
  bool trace = false;
  bool counters = false;
};

// Throws Error when there is no GPU with that index.
const Device& chooseDevice(const std::vector<Device>& devices, int deviceIndex);

// Works through runs on one GPU, carrying on after a failure.
class Batch {
 public:
  // Throws Error when there is no GPU with that index.
  Batch(const Supervisor::Options& options, int deviceIndex);

  const Device& device() const { return device_; }
  Supervisor& supervisor() { return supervisor_; }
  void measureRoofs(const Supervisor::Sink& sink);
  // Compiles these steps on all cores, so that their runs need not wait for one compiler.
  void compileAhead(const std::vector<Settings>& runs) const;
  // Returns the run's result, after an edit's hazard check. What could not be gathered besides is
  // said on standard error.
  Result run(Request request, Extras extras, const Supervisor::Sink& sink);
  void trace(const Result& ofStep, const Supervisor::Sink& sink);
  // For results of built-in steps, in as few passes as they can share.
  void readCounters(const std::vector<const Result*>& results, const Supervisor::Sink& sink);
  // Shown on a terminal, while the next run works.
  void setProgress(std::size_t done, std::size_t total);

 private:
  void gather(const Request& request, const Supervisor::Sink& sink);

  Supervisor supervisor_;
  Device device_;
  std::string progress_;
  std::string problemWithTransfers_;
  bool saidNoRoofs_ = false;
};

}  // namespace roofline
