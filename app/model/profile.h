#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "app/base/message.h"
#include "app/model/limit.h"

namespace roofline {

// What is counted for each source line, over the whole grid.
enum class Count {
  // From the PTX, for each thread.
  Fp32Flops,
  Fp64Flops,
  HalfFlops,
  TensorFlops,
  RequestedBytes,  // Of global memory.
  Atomics,
  Barriers,  // For each warp.
  // From the machine code, for each warp. Without a disassembler these are absent.
  Instructions,
  ActiveLanes,  // Summed over the instructions.
  FmaPipe,
  Fp64Pipe,
  AluPipe,
  SpecialPipe,
  TensorPipe,
  MemoryPipe,
  Fp64Conversions,       // The card decides which pipe they take.
  DivisionInstructions,  // Those that divisions and remainders expand into.
  LocalBytes
};
template <>
struct Names<Count> {
  static constexpr std::array values{"fp32_flops",
                                     "fp64_flops",
                                     "half_flops",
                                     "tensor_flops",
                                     "requested_bytes",
                                     "atomics",
                                     "barriers",
                                     "instructions",
                                     "active_lanes",
                                     "fma_pipe",
                                     "fp64_pipe",
                                     "alu_pipe",
                                     "special_pipe",
                                     "tensor_pipe",
                                     "memory_pipe",
                                     "fp64_conversions",
                                     "division_instructions",
                                     "local_bytes"};
};
inline constexpr std::array flopCounts{Count::Fp32Flops, Count::Fp64Flops, Count::HalfFlops,
                                       Count::TensorFlops};

struct LineCounts {
  int line = 0;   // 0 for code that belongs to no line.
  int token = 0;  // As an access group's.
  std::map<Count, double> counts;

  double operator[](Count count) const { return counts.contains(count) ? counts.at(count) : 0; }
  bool operator==(const LineCounts&) const = default;
};

// How often warps ran one kind of machine instruction, such as LDS.128.
struct OpcodeCount {
  std::string opcode;
  double executed = 0;

  bool operator==(const OpcodeCount&) const = default;
};

inline constexpr std::string_view residentDigits = "0123456789abcdefghijklmnopqrstuvwxyz";

// One SM over the time of a launch, which is cut into equal slices.
struct SmActivity {
  int sm = 0;             // -1 for one that got no block.
  std::string resident;   // For each slice, the mean number of blocks, rounded up, in base 36.
  std::vector<int> ends;  // When its blocks ended, in thousandths. Empty if it ran many.

  bool operator==(const SmActivity&) const = default;
};

// When and where the blocks of the longest launch ran.
struct Timeline {
  double spanMs = 0;              // From the first start to the last end.
  double busyShare = 0;           // Of that time, how much the mean SM held a block.
  double meanResidentBlocks = 0;  // On an SM, while it held any.
  double medianBlockMs = 0;
  double longestBlockMs = 0;
  std::int64_t longestBlock = 0;  // Its place in the grid, counted with x fastest.
  int smClockKhz = 0;             // While the kernel ran; 0 if it was too short to tell.
  std::vector<SmActivity> sms;    // A sample, from the first to finish to the last.

  bool operator==(const Timeline&) const = default;
};

// The subject of a what-if for lanes that read different entries of a constant table.
inline constexpr const char* constantMemory = "__constant__";

// The time of the kernel with one cost rewritten away. Its output is garbage, so it is no result.
struct WhatIf {
  enum class Outcome { Timed, ChangedFlow, Failed };
  Limit cause = Limit::Unknown;
  Outcome outcome = Outcome::Failed;
  double medianMs = 0;     // For one pass, when it was timed.
  std::vector<int> lines;  // Those that were altered, the costliest first.
  std::string subject;     // The array or the functions concerned, if they have names.
  int padBytes = 0;        // For conflicts: what padding per row removes them, if any does.
  bool oneRow = false;     // The lanes that collide are in the same row.

  bool operator==(const WhatIf&) const = default;
};
template <>
struct Names<WhatIf::Outcome> {
  static constexpr std::array values{"timed", "changed_flow", "failed"};
};

// What can be counted and timed on any card, with no permission. Counts are for one whole run, and
// times for one pass.
struct Profile {
  std::string result;
  Message message;  // Why a part is missing.
  std::vector<LineCounts> lines;
  std::vector<OpcodeCount> opcodes;
  std::optional<Timeline> timeline;
  double unalteredMs = 0;                 // The kernel itself, timed again beside its what-ifs.
  double emptyGridMs = 0;                 // The longest launch's grid, with blocks that do nothing.
  std::optional<double> halfOccupancyMs;  // With half as many blocks on each SM.
  std::vector<WhatIf> whatIfs;

  double total(Count count) const;
  double flops() const;
  // Null unless there is one for this cause.
  const WhatIf* whatIf(Limit cause) const;
  bool operator==(const Profile&) const = default;
};

// A verdict as scripts get it. It follows from the other records, so a reader derives it again.
struct VerdictSummary {
  std::string result;
  Limit limit = Limit::Unknown;
  int line = 0;
  std::string headline, finding, advice;
  std::vector<WhatIf> whatIfs;  // Those that were timed.

  bool operator==(const VerdictSummary&) const = default;
};

}  // namespace roofline
