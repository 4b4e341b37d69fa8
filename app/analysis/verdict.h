#pragma once

#include "app/analysis/limits.h"

// Why a kernel is as fast as it is, computed from the evidence (docs/method.md).

namespace roofline {

struct Verdict {
  Limit limit = Limit::Unknown;
  int line = 0;  // 0 unless one is to blame.
  Message headline;
  Message finding;  // The evidence, with its numbers.
  Message gain;     // What a fix is worth, where that is known.
  Message advice;
};

Verdict judge(const Evidence& evidence);
VerdictSummary summaryOf(const std::string& resultId, const Evidence& evidence);

}  // namespace roofline
