#pragma once

#include "app/engine/profile/tracer.h"

namespace roofline {

// A cost that is large enough to be worth an experiment, and how to take it away.
struct Suspect {
  WhatIf whatIf;                         // Not timed yet.
  std::function<std::string()> rewrite;  // Gives the altered PTX. Any thread may call it.
  Plan plan;                             // Its launches may need other shared memory.
  std::set<int> alteredLines;  // Set when the source is altered, which changes the basic blocks.
};

// What the suspects are raised from. Counts are for a whole run.
struct Findings {
  const Workbench& bench;
  const ptx::BlockCounts& counts;
  double runMs = 0;
  std::size_t longest = 0;  // Which launch.
  Occupancy occupancy;      // Its own.

  // Of all the SMs together.
  double clocks() const { return runMs * bench.device.smClockKhz * bench.device.smCount; }
};

// Of the SMs' clocks. The prices held against it are rough, and only decide what is timed.
inline constexpr double worthTrying = 0.02;

std::vector<Suspect> suspectsInCounts(const Findings& findings);
// With no trace, every access is a suspect.
std::vector<Suspect> suspectsInTrace(const Findings& findings,
                                     const std::optional<LaunchTrace>& traced);

// Names the array with the worst conflicts, and finds the padding that would remove them. Any
// thread may call it.
struct Padding {
  std::string array;
  int bytes = 0;
  bool oneRow = false;
};
Padding findPadding(const Workbench& bench, const std::vector<TracedInstruction>& traced);

// Lines by falling cost, without those that hardly matter.
std::vector<int> costliestLines(const std::map<int, double>& costs);

}  // namespace roofline
