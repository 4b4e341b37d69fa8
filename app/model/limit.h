#pragma once

#include "app/base/names.h"

namespace roofline {

// What holds a kernel back. The cause that a student can act on wins over the unit that it loads.
enum class Limit {
  Dram,
  L2,
  L1,
  Arithmetic,
  Instructions,
  BankConflicts,
  Uncoalesced,
  LocalMemory,
  Fp64,
  Division,
  SpecialFunctions,
  Divergence,
  Atomics,
  Barriers,
  Latency,
  SmallBlocks,
  FewBlocks,
  Occupancy,
  TailWave,
  Imbalance,
  Launch,
  Unknown
};
template <>
struct Names<Limit> {
  static constexpr std::array values{"dram",
                                     "l2",
                                     "l1",
                                     "arithmetic",
                                     "instructions",
                                     "bank_conflicts",
                                     "uncoalesced",
                                     "local_memory",
                                     "fp64",
                                     "division",
                                     "special_functions",
                                     "divergence",
                                     "atomics",
                                     "barriers",
                                     "latency",
                                     "small_blocks",
                                     "few_blocks",
                                     "occupancy",
                                     "tail_wave",
                                     "imbalance",
                                     "launch",
                                     "unknown"};
};

}  // namespace roofline
