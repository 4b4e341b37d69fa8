#pragma once

#include <optional>
#include <string>

#include "app/model/limit.h"
#include "app/model/result.h"

// The records that only steer the conversation with an engine (docs/format.md).

namespace roofline {

// What the compiler made of a kernel.
struct Build {
  std::string log;
  std::string ptx;
  std::string sass;            // Empty when the toolkit has no disassembler.
  std::vector<int> sassLines;  // The source line of each row of the SASS; 0 where it has none.
  bool operator==(const Build&) const = default;
};

// The engine has listed its devices. When there are none, the message says why.
struct Ready {
  Message message;
  bool operator==(const Ready&) const = default;
};

enum class Phase { Starting, Compiling, Preparing, Checking, Timing, Profiling };
template <>
struct Names<Phase> {
  static constexpr std::array values{"starting", "compiling", "preparing",
                                     "checking", "timing",    "profiling"};
};

// Also the sign of life of a busy engine.
struct Progress {
  int request = 0;
  Phase phase = Phase::Starting;
  bool operator==(const Progress&) const = default;
};

// The last record for a request. Every request gets exactly one.
struct Done {
  int request = 0;
  Status status = Status::Ok;
  Message message;
  bool operator==(const Done&) const = default;
};

enum class Task { Run, Transfers, Roofs, Trace, Counters, Hazards, Compile, Stop };
template <>
struct Names<Task> {
  static constexpr std::array values{"run",      "transfers", "roofs",   "trace",
                                     "counters", "hazards",   "compile", "stop"};
};

// A request cancels the one that is running.
struct Request {
  int id = 0;
  Task task = Task::Run;
  std::string device;
  Settings settings;
  std::optional<std::string> source;  // Compiled in place of the step's own.
  std::string result;                 // The result that evidence belongs to.
  std::string computeCapability;      // What to compile for, which needs no GPU.
  bool disassemble = false;           // Adds SASS to a compile, which is slow.
  std::vector<Request> more;          // Further steps whose counters are read in the same passes.
  std::vector<Limit> failedWhatIfs;   // Those that ended a worker, and are not tried again.

  bool operator==(const Request&) const = default;
};

}  // namespace roofline
