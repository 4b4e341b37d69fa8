#pragma once

#include "app/analysis/evidence.h"

namespace roofline {

// What changed between two runs of one problem on one card, and why.
std::vector<Message> explainChange(const Evidence& before, const Evidence& after);

struct OpcodeChange {
  std::string opcode;
  double before = 0, after = 0;
};
// The kinds of instruction that ran noticeably more or less often, the largest change first.
std::vector<OpcodeChange> changedInstructions(const Evidence& before, const Evidence& after);

}  // namespace roofline
