#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "app/engine/compile/nvcc.h"
#include "app/engine/program/captured_launch.h"

namespace roofline {

// A user's program, ready to run, and what is known of its kernels' code.
class ProgramCode {
 public:
  // Builds it in `folder`, or finds the command. Throws Error, with `log` set.
  ProgramCode(const Request& request, int architecture, const std::filesystem::path& folder,
              const Heartbeat& heartbeat, std::string& log);

  const std::filesystem::path& executable() const { return executable_; }
  const std::filesystem::path& workingFolder() const { return workingFolder_; }
  // Those that it has the PTX of.
  std::vector<exchange::KnownKernel> knownKernels() const;

  // Why a kernel cannot be replayed; empty if it can.
  Message obstacleFor(const std::string& symbol) const;
  // The user's own file that defines it, or null.
  const SentFile* fileOf(const std::string& symbol) const;
  CapturedLaunch describe(const std::string& symbol) const;

 private:
  void findCommand(const Heartbeat& heartbeat);

  Request request_;
  const UserProgram& program_ = request_.program.value();
  int architecture_;
  std::filesystem::path executable_, workingFolder_, sources_;
  std::vector<ptx::Unit> units_;
  std::map<std::string, std::vector<std::size_t>> unitsOf_;  // By kernel.
};

}  // namespace roofline
