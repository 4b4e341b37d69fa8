#pragma once

#include "app/analysis/demands.h"

namespace roofline {

// So much slower with half of its warps, a kernel is waiting and not queueing.
inline constexpr double needsWarps = 1.35;

// Why no limit could be named.
enum class Doubt {
  None,
  OnCpu,
  NoRoofs,
  NotProfiled,
  NotTraced,
  Refuted,
  UntestedSuspect,
  Unexplained
};

// The limit that the evidence shows, before it is put into words.
struct Diagnosis {
  Limit limit = Limit::Unknown;
  Doubt doubt = Doubt::None;
  const WhatIf* whatIf = nullptr;  // The experiment that decided it, if one did.
  std::optional<Demand> busiest;
  bool binds = false;  // The busiest unit is busy enough to explain the time.
  std::optional<double>
      evenMs;  // Derived, for blocks that leave SMs idle: the time if they did not.

  bool blamesConstantMemory() const {
    return whatIf != nullptr && whatIf->subject == constantMemory;
  }
};

Diagnosis findLimit(const Evidence& evidence, const Demands& demands);

}  // namespace roofline
