#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "app/engine/cuda/baselines.h"
#include "app/engine/ptx/unit.h"
#include "app/records/protocol.h"

namespace roofline {

// Builds a user's program with nvcc, from a copy of its files.
class Nvcc {
 public:
  // Writes the copy into a new folder. Throws Error, which says how to get nvcc if there is none.
  Nvcc(UserProgram program, int architecture, std::filesystem::path folder, Heartbeat heartbeat);

  struct Program {
    std::filesystem::path executable;
    std::vector<ptx::Unit> ptx;  // For each of the program's units that has device code.
  };

  // These throw CompileError, with the first error. The log has them all.
  Program build();
  // The device code of one unit alone: "-ptx" or "-cubin", with further flags.
  std::string compileDeviceCode(const std::string& unit, const std::vector<std::string>& flags);

  // With the files' own names.
  std::string log() const;
  std::filesystem::path sources() const { return folder_ / "src"; }

 private:
  using Command = std::vector<std::string>;

  Command command(const Command& own) const;
  std::string wrapperOf(const std::string& unit) const;
  bool runAll(const std::vector<Command>& commands);
  bool compileAndLink(bool relocatable);
  [[noreturn]] void fail() const;

  UserProgram program_;
  int architecture_;
  std::filesystem::path folder_;
  Heartbeat heartbeat_;
  std::filesystem::path nvcc_;
  std::string log_;
};

// The PTX that an executable embeds, in the version nearest to the architecture. Empty without
// cuobjdump.
std::vector<ptx::Unit> embeddedPtx(const std::filesystem::path& executable, int architecture,
                                   const Heartbeat& heartbeat);

}  // namespace roofline
