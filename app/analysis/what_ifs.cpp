#include "app/analysis/what_ifs.h"

#include "app/analysis/line_costs.h"
#include "app/base/format.h"

namespace roofline {

Message describeAlteration(const WhatIf& whatIf) {
  using enum Limit;
  const std::map<Limit, Message> words{
      {BankConflicts, phrase("Without the bank conflicts on %c")},
      {Uncoalesced, phrase("Without the scattered accesses on %c")},
      {LocalMemory, phrase("Without local memory")},
      {Fp64, phrase("Without the doubles on %c")},
      {Division, phrase("Without the floating-point division on %c")},
      {SpecialFunctions, phrase("Without %1 on %c", whatIf.subject)},
      {Atomics, phrase("Without the atomics on %c")},
      {Barriers, phrase("Without the barriers on %c")},
      {Occupancy, phrase("With room for more blocks on each SM")},
      {L1, phrase("Without loading the constants on %c")},
      {L2, phrase("With every load served by L1")},
      {Dram, phrase("With every load served by a cache")}};
  if (!words.contains(whatIf.cause)) return phrase("%1", nameOf(whatIf.cause));
  const Message& pattern = words.at(whatIf.cause);
  return pattern.pattern.ends_with("%c") ? pattern.because(nameLines(whatIf.lines)) : pattern;
}

Message describeWhatIf(const WhatIf& whatIf, const Evidence& evidence) {
  Message outcome = phrase("%c, the kernel could not be run, so this is not known.");
  if (whatIf.outcome == WhatIf::Outcome::ChangedFlow) {
    outcome = phrase("%c, the kernel takes other branches, so its time would say nothing.");
  } else if (evidence.timedWhatIf(whatIf.cause) != nullptr) {
    outcome = phrase("%c it takes %1 instead of %2.", formatTime(whatIf.medianMs),
                     formatTime(evidence.measured.time.median));
    const double ratio = whatIf.medianMs / evidence.profile->unalteredMs;
    if (ratio > 0.975)
      outcome = ratio > 1.1 ? phrase("%c it is slower: %1.", formatTime(whatIf.medianMs))
                            : phrase("%c it is no faster.");
  } else if (whatIf.outcome == WhatIf::Outcome::Timed) {
    outcome = phrase(
        "%c, the time cannot be compared, because the real kernel's own time had changed by then.");
  }
  return outcome.because(describeAlteration(whatIf));
}

}  // namespace roofline
