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

enum class Phase {
  Starting,
  Compiling,
  Preparing,
  Checking,
  Timing,
  Profiling,
  Running,
  Capturing
};
template <>
struct Names<Phase> {
  static constexpr std::array values{"starting", "compiling", "preparing", "checking",
                                     "timing",   "profiling", "running",   "capturing"};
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
  // From a worker to the supervisor: the GPU has little room, and the other workers may hold it.
  bool crowded = false;
  bool operator==(const Done&) const = default;
};

enum class Task {
  Run,
  Transfers,
  Roofs,
  Trace,
  Counters,
  Hazards,
  Compile,
  Stop,
  Program,
  Release
};
template <>
struct Names<Task> {
  static constexpr std::array values{"run",     "transfers", "roofs", "trace",   "counters",
                                     "hazards", "compile",   "stop",  "program", "release"};
};

struct SentFile {
  std::string path;  // Relative, and never above the folder that holds them all.
  std::string text;

  bool operator==(const SentFile&) const = default;
};

// A user's program: sources to build, or else a command.
struct UserProgram {
  std::vector<SentFile> files;
  std::vector<std::string> units;           // The files to compile; the others are included.
  std::vector<std::string> includeFolders;  // Among the files.
  std::vector<std::string> flags;           // For nvcc.
  std::string command;
  std::vector<std::string> arguments;
  std::string folder;  // Where it is built and run. If empty, among its sent files.
  std::string input;
  double timeLimitSeconds = 120;

  bool operator==(const UserProgram&) const = default;
};

// A request cancels the one that is running.
struct Request {
  int id = 0;
  Task task = Task::Run;
  std::string device;
  Settings settings;
  std::optional<std::string> source;  // Compiled in place of the step's own.
  std::string result;                 // The result that evidence or a replay belongs to.
  std::string computeCapability;      // What to compile for, which needs no GPU.
  std::optional<Device> card;         // With that, the card for which a rule chooses the code.
  bool disassemble = false;           // Adds SASS to a compile, which is slow.
  std::vector<Request> more;          // Further steps whose counters are read in the same passes.
  std::vector<Limit> failedWhatIfs;   // Those that ended a worker, and are not tried again.
  InputData inputs = InputData::Uniform;

  std::optional<UserProgram> program;
  bool measureRoofs = false;  // While that is built.
  // From the supervisor to a worker: the file of a captured launch, and the work counted in it.
  std::string capture;
  std::optional<Work> work;

  bool operator==(const Request&) const = default;
};

}  // namespace roofline
