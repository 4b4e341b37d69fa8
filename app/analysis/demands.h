#pragma once

#include "app/analysis/evidence.h"

namespace roofline {

// The parts of a GPU that can be too busy.
enum class Unit { Arithmetic, Dram, L2, L1, Issue, Alu, Special, Fp64, BlockStarts, Launch };

// Where a demand's amount comes from.
enum class Basis { Formula, Counts, Trace, Benchmark };
Message basisName(Basis basis);

// The time that one unit alone would need, at the clock that the card ran at.
struct Demand {
  Unit unit = Unit::Launch;
  double milliseconds = 0;
  Basis basis = Basis::Formula;
  double amount = 0;  // FLOPs, bytes, wavefronts, instructions or blocks.
  std::optional<Resource> resource;
  int productsPerFlop = 1;  // The amount counts only the useful FLOPs.

  Message name() const;
};

struct Demands {
  std::vector<Demand> possible;
  // These need longer than the kernel took, so their amounts or their rates are wrong.
  std::vector<Demand> refuted;

  // 0 when it is not among the possible ones.
  double millisecondsOf(Unit unit) const;
  // The same for bytes. For L1/shared they are wavefronts × 128.
  double bytesThrough(Resource level) const;
};

// The hardware's counters play no part, so every user gets the same.
Demands demandsOf(const Evidence& evidence);

}  // namespace roofline
