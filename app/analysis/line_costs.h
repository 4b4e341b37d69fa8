#pragma once

#include "app/analysis/evidence.h"

namespace roofline {

// What each source line contributes to the cost behind a limit.
struct LineCosts {
  Message name;  // Such as "L1/shared wavefronts".
  std::map<int, double> shares;

  // 0 when none is known.
  int costliest() const;
};

LineCosts lineCostsOf(const Evidence& evidence, Limit limit);

// Such as "line 23" or "lines 23, 25".
Message nameLines(const std::vector<int>& lines);

}  // namespace roofline
