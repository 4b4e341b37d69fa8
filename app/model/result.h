#pragma once

#include <optional>

#include "app/base/hash.h"
#include "app/model/checking.h"
#include "app/model/device.h"
#include "app/model/hazards.h"
#include "app/model/program_run.h"
#include "app/model/settings.h"
#include "app/model/statistics.h"
#include "app/model/status.h"
#include "app/model/work.h"

namespace roofline {

// A launch's resources, and how many of its blocks each limit lets one SM hold.
struct Occupancy {
  std::int64_t gridBlocks = 0;
  int blockThreads = 0;
  int registers = 0;
  int sharedBytes = 0;
  int localBytes = 0;
  int blocksPerSm = 0;
  int byThreads = 0;  // For each limit, 0 means that it does not apply.
  int byRegisters = 0;
  int byShared = 0;
  int byBlockCap = 0;

  bool operator==(const Occupancy&) const = default;
};

// One of several launches of a run, timed between events of its own.
struct LaunchTime {
  std::string name;
  double medianMs = 0;

  bool operator==(const LaunchTime&) const = default;
};

struct Measurement {
  Timing time;  // Of all its launches together.
  Work work;
  std::vector<LaunchTime> launches;  // Empty for a run of one launch, or of a library's.
  std::optional<double> firstLaunchMs;
  std::optional<Occupancy> occupancy;  // Of the kernel that takes longest.
  int passesPerLaunch = 1;             // Above 1, the kernel loops and `time` is for one pass.
  int smClockKhz = 0;                  // The real clock, read with each sample.
  bool gpuBusy = false;                // Another program had turns on the GPU.
  int cpuThreads = 0;                  // Above 0 exactly for a run on the CPU.
  std::string cpu;                     // Which one; if empty, the device's host.
  std::optional<OutputError> error;

  double flops() const { return work.totalFlops(); }
  double bytes() const { return work.bytes; }
  double gflops() const { return flops() / time.median / 1e6; }
  double gbps() const { return bytes() / time.median / 1e6; }
  // Of one pass.
  double longestLaunchMs() const;
  bool onGpu() const { return cpuThreads == 0; }
  bool operator==(const Measurement&) const = default;
};

// What ran.
enum class Subject { Step, Edit, Program };

// How its output was checked.
enum class CheckStatus { Passed, Failed, NotChecked };
template <>
struct Names<CheckStatus> {
  static constexpr std::array values{"passed", "failed", "not_checked"};
};

struct Result {
  std::string id;
  std::string device;
  Settings settings;
  Status status = Status::Refused;
  CheckStatus check = CheckStatus::NotChecked;
  Message message;
  std::string sourceHash;             // Of the source without its comments.
  std::string planHash;               // Of its buffers, launches and work.
  std::optional<std::string> source;  // Set when it is not a step's own.
  std::string date;
  std::optional<Measurement> measurement;  // Set exactly when the status is Ok.
  std::optional<MismatchMap> mismatches;
  std::string printed;                 // What the kernel wrote with printf in one launch.
  std::optional<HazardCheck> hazards;  // Set once an edit has been checked for them.
  // The opened file that it came from; empty for this user's and the recording's.
  std::string owner;
  std::optional<InProgram> inProgram;
  Params chosen;  // What the step's rule chose for this problem and card.
  InputData inputs = InputData::Uniform;

  Subject subject() const;
  // The tests check the built-in steps for hazards; an edit needs a check of its own.
  bool verified() const;
  // Whether it computes fp32 on the 16-bit tensor cores, so that its error is a question.
  bool multipliesInPieces() const;
  bool operator==(const Result&) const = default;
};

// The time to copy one problem's inputs to the GPU and its output back.
struct Transfers {
  std::string device;
  Settings problem;  // Only the experiment, dtype and size matter.
  Timing pageableIn, pageableOut, pinnedIn, pinnedOut;
  std::string owner;  // As a result's.

  bool operator==(const Transfers&) const = default;
};

std::string today();

// A result without a measurement yet, with a fresh id and today's date.
Result newResult(const std::string& device, const Settings& settings);

// Whether the result is of a user's kernel that has run, and has not been checked for hazards yet.
bool needsHazardCheck(const Result& result);
// For a result with a measurement that is not verified: what was checked, and why no more.
Message describeUnverified(const Result& result);
// A finding withdraws the measurement, and leads the message.
void applyHazardCheck(Result& result, const HazardCheck& check);

}  // namespace roofline
