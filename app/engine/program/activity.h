#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "app/engine/program/injected/exchange.h"
#include "app/model/program_run.h"

namespace roofline {

// What the timed run of a program has logged.

struct KernelLaunch {
  std::size_t kernel = 0;  // Into Activity::symbols.
  exchange::Shape shape;
  std::uint64_t numbers = 0;
  // Its place among the launches of this kernel and shape, with these numbers and with any. -1 when
  // the host's call was not seen, so that it cannot be found again.
  std::int64_t amongLike = -1, amongShape = -1;
  std::uint64_t startNs = 0;
  double ms = 0;  // 0 if it never finished.
  bool onFirstGpu = true;
  bool overlapped = false;
};

struct FailedCall {
  std::string function;
  int error = 0;
  std::string kernel;  // For a launch.
};

struct Activity {
  std::vector<std::string> symbols;
  std::vector<exchange::Event> spans;      // The kernels and copies that finished, by their start.
  std::vector<KernelLaunch> launches;      // The same kernels.
  std::optional<KernelLaunch> unfinished;  // The first of ours that was launched and has no time.
  std::vector<FailedCall> failures;
  bool started = false;  // Some process started CUDA.
};

Activity readActivity(const std::filesystem::path& folder);

void removeLogs(const std::filesystem::path& folder);
// The size of the logs so far.
std::uintmax_t loggedBytes(const std::filesystem::path& folder);

// Gives the run its totals and its timeline.
void summarize(const Activity& activity, ProgramRun& run);

}  // namespace roofline
