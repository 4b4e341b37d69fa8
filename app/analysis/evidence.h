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

  // A count for one pass of the kernel, or a percentage.
  std::optional<double> counter(const std::string& name) const;
  // A sum over the trace's groups, for one pass.
  std::optional<double> traced(double AccessGroup::*field, std::optional<Space> space = {},
                               std::optional<Direction> direction = {}) const;

  // Bytes that crossed one level of memory, by the counters. For L1/shared, wavefronts × 128.
  std::optional<double> countedBytes(Resource level) const;
  // Shared-memory wavefronts beyond the conflict-free number.
  std::optional<double> conflictWavefronts() const;
  std::optional<double> sharedLoadInstructions() const;
  // Resident threads as a share of the most that the card holds.
  std::optional<double> occupancy() const;
};

// For a result that has a measurement.
Evidence evidenceOf(const ResultStore& store, const Result& result);

}  // namespace roofline
