#pragma once

#include <optional>

#include "app/analysis/limits.h"

namespace roofline {

// The rate that one kernel would reach if the unit that it loads most never paused.
struct Ceiling {
  Message unit;
  std::optional<Resource> resource;
  double fraction = 0;  // Of it that the kernel reaches.
  bool isRoof = false;  // It is one of the two roofs that the course's chart has.
};

// The demand that takes the most time, of all or of one unit's.
std::optional<Demand> longestOf(std::vector<Demand> demands, std::optional<Unit> only = {});

// The unit that the verdict holds responsible, if it holds one.
std::optional<Unit> blamedUnit(const Diagnosis& diagnosis);

// Empty until the evidence shows which unit that is.
std::optional<Ceiling> ceilingOf(const Evidence& evidence);

// "95% of its derived ceiling (L1/shared)"
Message describeReach(const Ceiling& ceiling);

// What the same counts would ask of another card's busiest unit.
std::optional<Demand> busiestOn(const Device& other, const Evidence& evidence);

// The level of memory that a kernel loads most, and the bytes that cross it.
struct Level {
  Resource resource = Resource::Dram;
  double bytes = 0;
};

// Empty where a cache may be the limit and its traffic is not known.
std::optional<Level> busiestLevel(const Evidence& evidence);

// The clause that backs a verdict: the worth of a fix, or else the share of the ceiling. May be
// empty.
Message backingOf(const Evidence& evidence);

// Why one kernel's time changed, where its shared-memory accesses say so: "8 wide loads became 32
// narrow ones".
Message describeCause(const Evidence& before, const Evidence& after);

}  // namespace roofline
