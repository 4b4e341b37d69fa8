#include "app/model/profile.h"

#include <algorithm>

namespace roofline {

double Profile::total(Count count) const {
  double sum = 0;
  for (const LineCounts& line : lines) sum += line[count];
  return sum;
}

double Profile::flops() const {
  double sum = 0;
  for (const Count count : flopCounts) sum += total(count);
  return sum;
}

const WhatIf* Profile::whatIf(Limit cause) const {
  const auto found = std::ranges::find(whatIfs, cause, &WhatIf::cause);
  return found == whatIfs.end() ? nullptr : &*found;
}

}  // namespace roofline
