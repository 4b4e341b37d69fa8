#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "app/base/job.h"
#include "app/engine/program/activity.h"
#include "app/records/protocol.h"

namespace roofline {

// Runs a user's program with our library inside it.
class UserProcess {
 public:
  // The program sees the GPU with this ordinal as its first. `tick` returns false to stop it.
  UserProcess(const UserProgram& program, const std::filesystem::path& executable,
              const std::filesystem::path& workingFolder, std::filesystem::path ownFolder,
              int ordinal, std::function<bool()> tick);

  // Gives the run its output, its timeline and how it ended.
  Activity time(exchange::Orders orders, ProgramRun& run) const;

  // Runs it again, up to its last probe.
  void capture(exchange::Orders orders, double firstRunMs) const;
  std::optional<exchange::Snapshot> snapshot(std::size_t probe) const;

 private:
  // Its output is dropped, and what it writes to files goes to copies.
  void runAgain(exchange::Orders& orders, double firstRunMs) const;
  void send(exchange::Orders& orders) const;

  Job::Options options_;
  std::filesystem::path folder_;
  double limitSeconds_;
  std::function<bool()> tick_;
};

// Whether one of these calls showed that a kernel had faulted.
bool showsKernelFault(const std::vector<FailedCall>& failures);

}  // namespace roofline
