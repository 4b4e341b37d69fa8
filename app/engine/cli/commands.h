#pragma once

#include <filesystem>

#include "app/engine/cli/batch.h"
#include "app/engine/cli/selection.h"

// Each returns the exit code, or throws Error before it has run anything.
namespace roofline {

struct CommandLine {
  Supervisor::Options supervision;
  Selection selection;
  Extras extras;
  int deviceIndex = 0;
  bool roofs = false;
  bool json = false;
  bool redoAll = false;
  bool full = false;
  std::string outputFile;
  // For a user's program.
  std::vector<std::string> files, arguments, nvccFlags;
  double programSeconds = UserProgram().timeLimitSeconds;
  // For the benchmark.
  std::optional<std::uint64_t> seed;
  int shapes = 4;  // Of each family.
  int turns = 3;
};

// Throws Error when what has been printed cannot be written.
void flushOutput();

void printRecord(const Record& record);
bool holdsSomething(const std::filesystem::path& path);

int describeDevices(const CommandLine& line);
// Says what works on this machine, and how to get the rest.
int doctor(const CommandLine& line);
int runKernels(const CommandLine& line);
int profileProgram(const CommandLine& line);
int makeRecording(const CommandLine& line);
// Our best step against the library at drawn or given shapes, as Markdown tables.
int benchmark(const CommandLine& line);
int serve(const CommandLine& line);
// One launch in this process, between cudaProfilerStart and Stop, for an outside profiler.
int launchOnce(const CommandLine& line);

}  // namespace roofline
