#pragma once

#include "app/analysis/peaks.h"
#include "app/model/result_store.h"

namespace roofline {

// All that is known of one successful run. It has no kernel name, so nothing can be looked up by
// one.
struct Evidence {
  const Measurement& measured;
  const Card& card;
  const Counters* counters = nullptr;
  const Trace* trace = nullptr;
  const Profile* profile = nullptr;

  // A count for one pass of the kernel, or a percentage.
  std::optional<double> counter(const std::string& name) const;
  // A sum over the trace's groups, for one pass.
  std::optional<double> traced(double AccessGroup::*field, std::optional<Space> space = {},
                               std::optional<Direction> direction = {}) const;

  // A sum over the profile's lines, for one pass. Empty where it was not counted.
  std::optional<double> counted(Count which) const;
  // The same, with 0 where it was not.
  double count(Count which) const { return counted(which).value_or(0); }
  // Null unless this cause was a suspect, however its what-if went.
  const WhatIf* whatIf(Limit cause) const;
  // Null unless it was timed, in conditions like the result's own.
  const WhatIf* timedWhatIf(Limit cause) const;
  // How often one kind of machine instruction ran in one pass.
  double executed(const std::string& opcode) const;
  // Null unless the timed blocks took about as long as the real ones.
  const Timeline* timeline() const;
  // By what factor it slows down with half as many blocks on each SM.
  std::optional<double> halvingCosts() const;
  // The SM clock while the kernel ran, or else as read with its samples, or else as reported.
  double clockKhz() const;
  // By source line, with the instructions that the trace does not see: shuffles, spills, and
  // accesses whose lanes are all switched off. Each of those takes at least one.
  std::map<int, double> wavefrontsByLine() const;

  // What 8-byte and 16-byte accesses add to that when there is no trace: at least, where lanes
  // share addresses in shared memory, and at most, short of conflicts.
  struct Bounds {
    double least = 0, most = 0;
  };
  Bounds untracedWideWavefronts() const;

  // Bytes that crossed one level of memory, by the counters. For L1/shared, wavefronts × 128.
  std::optional<double> countedBytes(Resource level) const;
  // Shared-memory wavefronts beyond the conflict-free number.
  std::optional<double> conflictWavefronts() const;
  std::optional<double> sharedLoadInstructions() const;
  // Resident threads as a share of the most that the card holds.
  std::optional<double> occupancy() const;
};

// The traced accesses to this space that waste the most, or null.
const AccessGroup* mostWasteful(const Evidence& evidence, Space space);
// Whether the average traced access has at most four lanes. Predicates hide that from the counts.
bool accessesHaveFewLanes(const Evidence& evidence);
// Whether most of the L1/shared pipe's load is instructions that move no traced data.
bool mostlyUntraced(const Evidence& evidence);

// For a result that has a measurement.
Evidence evidenceOf(const ResultStore& store, const Result& result);

}  // namespace roofline
