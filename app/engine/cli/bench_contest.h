#pragma once

#include "app/engine/cli/batch.h"

namespace roofline {

// One of our steps and its rival, timed in turns on the same verified data.
struct Contest {
  struct Side {
    Result last;  // Of its turns.
    double medianMs = 0;
  };
  enum class Outcome { Timed, Failed, Skipped };

  Side ours, rival;
  Outcome outcome = Outcome::Timed;
  std::string why;  // It was not timed.

  // Above 1, ours is the faster.
  double ratio() const { return rival.medianMs / ours.medianMs; }
};

// The rival is the experiment's library, or its plain copy for a type that the library lacks. The
// contest is skipped when there is neither, or when the GPU has no room for it.
Contest runContest(Batch& batch, const Settings& ours, InputData inputs, int turns);

}  // namespace roofline
