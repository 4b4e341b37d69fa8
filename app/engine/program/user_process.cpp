#include "app/engine/program/user_process.h"

#include <cuda_runtime_api.h>
#include <cupti_result.h>
#include <dlfcn.h>

#include <algorithm>
#include <csignal>
#include <cstring>
#include <fstream>
#include <sstream>

#include "app/base/error.h"
#include "app/base/format.h"
#include "app/base/text_file.h"
#include "app/catalog/plan.h"
#include "app/engine/cuda/gpu_timer.h"
#include "app/engine/host/timing_variables.h"
#include "app/engine/ptx/unit.h"

namespace roofline {

const std::map<std::string, std::string_view>& embeddedLibrary();

namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

constexpr std::uint64_t mostOutputBytes = 64 << 20;
constexpr std::uintmax_t mostLogBytes = 600 << 20;
// It stands in for a key press, and shows whether the program reads its input.
constexpr std::string_view noInput = "\n";

// Beside it goes a link to the CUPTI that the engine itself has found.
fs::path unpackLibrary(const fs::path& folder) {
  const auto& [name, bytes] = *embeddedLibrary().begin();
  writeScratchFile(folder / name, bytes);
  Dl_info cupti{};
  if (dladdr(reinterpret_cast<void*>(&cuptiGetResultString), &cupti) != 0)
    fs::create_symlink(fs::absolute(cupti.dli_fname),
                       folder / fs::path(cupti.dli_fname).filename());
  return folder / name;
}

// CUDA's list of visible GPUs, with this one alone.
std::string onlyGpu(int ordinal) {
  std::istringstream list(environmentVariable("CUDA_VISIBLE_DEVICES"));
  std::string entry = std::to_string(ordinal);
  for (int skipped = 0; !list.str().empty() && skipped <= ordinal; ++skipped)
    std::getline(list, entry, ',');
  return entry;
}

Message describeFailure(const FailedCall& failure) {
  if (failure.function == "CUPTI")
    return phrase("CUPTI could not watch this program (error %1). Another profiler may be in use.",
                  failure.error);
  const auto error = static_cast<cudaError_t>(failure.error);
  std::string function = failure.function.substr(failure.function.find("cuda"));
  function = function.substr(0, function.find('_'));
  if (showsKernelFault({failure}))
    return phrase("A kernel failed: %1 (%2, from %3).", cudaGetErrorString(error),
                  cudaGetErrorName(error), function);
  if (function.find("Launch") == std::string::npos)
    return phrase("%3 failed: %1 (%2).", cudaGetErrorString(error), cudaGetErrorName(error),
                  function);
  const std::string kernel = withoutSignature(ptx::demangle(failure.kernel));
  return sentences({kernel.empty()
                        ? phrase("A kernel's launch failed, so it never ran: %1 (%2).",
                                 cudaGetErrorString(error), cudaGetErrorName(error))
                        : phrase("The launch of %3 failed, so it never ran: %1 (%2).",
                                 cudaGetErrorString(error), cudaGetErrorName(error), kernel),
                    phrase("Check its grid, its block of at most 1,024 threads and its shared "
                           "memory, and call cudaGetLastError() after each launch.")});
}

Message describeEnding(const Job& job) {
  if (job.signal() != 0) return phrase("The program crashed (%1).", strsignal(job.signal()));
  return job.exitCode() != 0
             ? phrase("The program ended with exit code %1.", job.exitCode().value_or(0))
             : Message{};
}

}  // namespace

bool showsKernelFault(const std::vector<FailedCall>& failures) {
  return std::ranges::any_of(failures, [](const FailedCall& each) {
    return each.error == cudaErrorIllegalAddress || each.error == cudaErrorLaunchTimeout ||
           each.error == cudaErrorAssert ||
           (each.error >= cudaErrorHardwareStackError && each.error <= cudaErrorLaunchFailure);
  });
}

UserProcess::UserProcess(const UserProgram& program, const fs::path& executable,
                         const fs::path& workingFolder, fs::path ownFolder, int ordinal,
                         std::function<bool()> tick)
    : options_{program.arguments,
               workingFolder,
               {},
               program.input.empty() ? std::string(noInput) : program.input},
      folder_(std::move(ownFolder)),
      limitSeconds_(program.timeLimitSeconds),
      tick_(std::move(tick)) {
  options_.command.insert(options_.command.begin(), executable);
  options_.environment = {{"CUDA_INJECTION64_PATH", unpackLibrary(folder_ / "lib")},
                          {exchange::folderVariable, folder_},
                          {"PYTHONUNBUFFERED", "1"}};
  // The program runs as it does for its user.
  options_.environment.merge(std::map(clearTimingVariables()));
  if (ordinal > 0) options_.environment["CUDA_VISIBLE_DEVICES"] = onlyGpu(ordinal);
}

void UserProcess::send(exchange::Orders& orders) const {
  if (!exchange::transfer(std::ofstream(folder_ / exchange::ordersFile, std::ios::binary), orders))
    throw Error(
        phrase("Cannot write %1: %2.", folder_.string(), std::generic_category().message(errno)));
}

Activity UserProcess::time(exchange::Orders orders, ProgramRun& run) const {
  send(orders);
  const auto start = std::chrono::steady_clock::now();
  Job job(options_);
  Message stopped;
  for (double lookedAtLogMs = 0; stopped.empty() && job.poll();) {
    const double elapsedMs = millisecondsSince(start);
    const bool looks = elapsedMs > lookedAtLogMs + 200;
    if (looks) lookedAtLogMs = elapsedMs;
    if (!tick_()) {
      stopped = phrase("The program was stopped.");
    } else if (elapsedMs > limitSeconds_ * 1000) {
      stopped = phrase(
          "The program was stopped after %1 s. Look for a loop that does not end, or raise the "
          "time limit.",
          formatNumber(limitSeconds_));
    } else if (job.printedBytes() > mostOutputBytes) {
      stopped = phrase("The program was stopped after it had printed 64 MiB.");
    } else if (looks && loggedBytes(folder_) > mostLogBytes) {
      stopped = phrase("The program was stopped after about four million launches and copies.");
    }
  }
  job.stop(1500ms);
  run.wallMs = millisecondsSince(start);
  run.output = job.output();
  if (!isUtf8(run.output) && job.printedBytes() == run.output.size())
    run.output = fromGbk(run.output);
  if (stopped.empty()) run.exitCode = job.exitCode();

  Activity activity = readActivity(folder_);
  std::vector<Message> notes{stopped.empty() ? describeEnding(job) : stopped};
  if (!activity.failures.empty()) notes.push_back(describeFailure(activity.failures.front()));
  // A fault takes the times of earlier kernels with it.
  if (stopped.empty() && showsKernelFault(activity.failures)) {
    removeLogs(folder_);
    orders.oneByOne = true;
    runAgain(orders, run.wallMs);
    const std::vector<FailedCall> failures = activity.failures;
    activity = readActivity(folder_);
    activity.failures = failures;
    notes.push_back(
        phrase("The times are from a second run, which waited for each kernel to find the one that "
               "fails."));
  }
  summarize(activity, run);
  if (!notes.front().empty() || !activity.failures.empty())
    run.status = stopped.empty() ? Status::Fault : Status::Timeout;
  if (options_.input == noInput && job.inputBytesRead() > 0)
    notes.push_back(
        phrase("It asked for input, and got an empty line. Pass values as arguments, or on the "
               "command line with a file or a pipe."));
  if (activity.unfinished && activity.failures.empty()) {
    notes.push_back(
        phrase("%1 had not finished when the program ended.",
               withoutSignature(ptx::demangle(activity.symbols[activity.unfinished->kernel]))));
  } else if (activity.launches.empty() && activity.failures.empty()) {
    notes.push_back(activity.started ? phrase("It launched no kernel.")
                                     : phrase("It made no CUDA call, so it launched no kernel."));
  }
  run.message = sentences(notes);
  return activity;
}

void UserProcess::capture(exchange::Orders orders, double firstRunMs) const {
  orders.chunkBytes = Contents::chunkBytes;
  orders.mostBytesEach = std::uint64_t{4} << 30;
  orders.mostBytesInAll =
      std::min<std::uint64_t>(2 * orders.mostBytesEach, fs::space(folder_).available / 2);
  runAgain(orders, firstRunMs);
}

void UserProcess::runAgain(exchange::Orders& orders, double firstRunMs) const {
  send(orders);
  // Each run starts from the files as they really are.
  const fs::path copies = folder_ / "copies";
  fs::remove_all(copies);
  fs::create_directory(copies);
  Job::Options options = options_;
  // By its name alone, since the loader parts this list at spaces, which the folder's path may
  // have.
  options.environment["LD_PRELOAD"] =
      environmentVariable("LD_PRELOAD") + ' ' + embeddedLibrary().begin()->first;
  const std::string searched = environmentVariable("LD_LIBRARY_PATH");
  options.environment["LD_LIBRARY_PATH"] =
      searched + (searched.empty() ? "" : ":") + (folder_ / "lib").string();
  options.environment[exchange::divertVariable] = copies;
  const auto start = std::chrono::steady_clock::now();
  constexpr double savingMs = 60'000;
  for (Job job(options); job.poll();) {
    if (!tick_() || millisecondsSince(start) > 2 * firstRunMs + savingMs ||
        job.printedBytes() > 2 * mostOutputBytes)
      return;
  }
}

std::optional<exchange::Snapshot> UserProcess::snapshot(std::size_t probe) const {
  exchange::Snapshot saved;
  const bool read = exchange::transfer(
      std::ifstream(folder_ / (exchange::snapshotPrefix + std::to_string(probe)), std::ios::binary),
      saved);
  return read ? std::optional(saved) : std::nullopt;
}

}  // namespace roofline
