#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "app/base/message.h"
#include "app/base/names.h"
#include "app/model/status.h"

namespace roofline {

// What a user's whole program did on the GPU.

// OnDevice is for copies within the GPU, and for memsets.
enum class SpanKind { HostToDevice, Kernel, DeviceToHost, OnDevice };

template <>
struct Names<SpanKind> {
  static constexpr std::array values{"h2d", "kernel", "d2h", "on_device"};
};

// A launch or a copy. In a long timeline, it stands for several that lie close together.
struct Span {
  SpanKind kind = SpanKind::Kernel;
  int stream = 0;      // Numbered in the order of first use.
  double startMs = 0;  // From the start of the first span.
  double endMs = 0;
  double busyMs = 0;  // The sum of their own times.
  std::int64_t count = 1;
  int kernel = -1;  // Into ProgramRun::kernelNames; -1 for a copy, or for several kernels.

  bool operator==(const Span&) const = default;
};

struct SpanTotal {
  double ms = 0;
  std::int64_t count = 0;
  double bytes = 0;

  bool operator==(const SpanTotal&) const = default;
};

struct ProgramRun {
  static constexpr std::size_t longestName = 300;  // In kernelNames.

  std::string id;
  std::string device;   // Empty when there was no GPU, so that it was only built.
  std::string name;     // With its arguments. It is only ever shown.
  std::string version;  // Identifies its sources and flags.
  std::string date;
  std::string owner;  // As a result's.
  Status status = Status::Ok;
  Message message;
  std::string buildLog;
  std::string output;
  std::optional<int> exitCode;
  double wallMs = 0;  // Of the whole process; 0 if it was never started.
  double spanMs = 0;  // From the start of its first work on the GPU to the end of its last.
  double idleMs = 0;  // Of that time, how long the GPU had none.
  std::array<SpanTotal, 4> totals{};  // In the order of SpanKind.
  std::vector<std::string> kernelNames;
  std::vector<Span> spans;

  const SpanTotal& total(SpanKind kind) const { return totals.at(static_cast<std::size_t>(kind)); }
  SpanTotal& total(SpanKind kind) { return totals.at(static_cast<std::size_t>(kind)); }
  bool operator==(const ProgramRun&) const = default;
};

// The launches of a program that one result stands for, with their times inside it.
struct InProgram {
  std::string run;
  std::string original;  // For an edit, the result that it was made from. It has no times here.
  std::string file;      // The one that the result's source is the text of.
  std::string numbers;   // The arguments of the replayed launch that are numbers: "n = 1024".
  std::int64_t launches = 0;
  double firstMs = 0;
  double medianMs = 0;
  double totalMs = 0;
  double share = 0;         // Of the time of all the program's kernels.
  bool unlike = false;      // They may differ in their work, so the median describes none of them.
  bool managed = false;     // It uses managed memory.
  bool overlapped = false;  // Other kernels ran at the same time.
  bool captured = false;    // Its data were saved, so the engine that ran it can replay it.

  bool isEdit() const { return !original.empty(); }
  bool operator==(const InProgram&) const = default;
};

// "void ns::scale<float, 4>(float*, int)" gives "ns::scale<float, 4>".
std::string withoutSignature(const std::string& demangled);
// The same gives "scale".
std::string bareName(const std::string& demangled);
// The types of its parameters.
std::vector<std::string> parameterTypes(const std::string& demangled);

}  // namespace roofline
