#pragma once

#include <vector>

#include "app/engine/program/activity.h"
#include "app/model/result.h"

namespace roofline {

// Which of a program's launches one result may stand for.

// Launches of one kernel, by their start.
struct LaunchGroup {
  std::vector<const KernelLaunch*> launches;

  const KernelLaunch& first() const { return *launches.front(); }
  double totalMs() const;
  bool hasOneShape() const;
  // The same numbers among their arguments.
  bool hasOneCall() const;
  void add(const LaunchGroup& other);
};

// A group has one shape and nearly one time. It also has one set of numbers, unless its kernel is
// launched with very many, as a loop over time steps does. The longest in total come first.
std::vector<LaunchGroup> groupLaunches(const std::vector<KernelLaunch>& launches);

// The launches to replay, to see whether the group's are all alike: the first, and those that are
// likeliest to differ from it.
std::vector<const KernelLaunch*> witnessesOf(const LaunchGroup& group);

// Whether two replays did the same counted work in about the same time. Other arguments can change
// the time without the counts, so then that is held closer.
bool areAlike(const Measurement& a, const Measurement& b, bool sameCall);

// The group's times inside the program.
InProgram timesOf(const LaunchGroup& group, double allKernelsMs);

}  // namespace roofline
