#pragma once

#include <variant>

#include "app/core/profile.h"
#include "app/core/result.h"

// The lines of a results file, and of the conversation with an engine (docs/format.md).
namespace roofline {

inline constexpr int formatVersion = 1;

struct Hello {
  int format = formatVersion;
  std::string catalog;  // From `serve`: identifies the engine's kernels and their parameters.
  bool operator==(const Hello&) const = default;
};

// Takes results off the screen, or puts them back. The file keeps them either way.
struct Removal {
  std::vector<std::string> results;
  bool removed = true;
  bool operator==(const Removal&) const = default;
};

// How the user wants a result shown. It carries over to later runs of the same identity.
struct Mark {
  std::string result;
  std::string name;
  bool hidden = false;
  bool baseline = false;
  bool operator==(const Mark&) const = default;
};

// The hazard check of an edit whose result has been sent already.
struct Hazards {
  std::string result;
  HazardCheck check;
  bool operator==(const Hazards&) const = default;
};

// What the compiler made of a kernel.
struct Build {
  std::string log;
  std::string ptx;
  std::string sass;  // Empty when the toolkit has no disassembler.
  bool operator==(const Build&) const = default;
};

// The engine has listed its devices. When there are none, the message says why.
struct Ready {
  Message message;
  bool operator==(const Ready&) const = default;
};

enum class Stage { Starting, Compiling, Preparing, Checking, Timing, Profiling };
template <>
struct Names<Stage> {
  static constexpr std::array values{"starting", "compiling", "preparing",
                                     "checking", "timing",    "profiling"};
};

// Also the sign of life of a busy engine.
struct Progress {
  int request = 0;
  Stage stage = Stage::Starting;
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
  bool operator==(const Request&) const = default;
};

// Those from Ready on only steer the conversation with an engine.
using Record = std::variant<Hello, Device, MeasuredRoofs, Result, Transfers, Counters, Trace,
                            Hazards, Removal, Mark, Ready, Progress, Build, Done, Request>;

inline bool belongsInFile(const Record& record) {
  return record.index() < Record(Ready{}).index();
}

}  // namespace roofline
