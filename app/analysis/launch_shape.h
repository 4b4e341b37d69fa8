#pragma once

#include "app/analysis/evidence.h"

// What the blocks' times say about the grid.

namespace roofline {

struct IdleSms {
  Limit limit = Limit::Imbalance;
  double evenMs = 0;  // Derived: the time if every SM were busy throughout.
};
// Why whole SMs stand idle for much of the launch, if they do.
std::optional<IdleSms> findIdleSms(const Evidence& evidence);

// Why the SMs hold far fewer warps than they have room for, if they do.
std::optional<Limit> findEmptySlots(const Evidence& evidence);

}  // namespace roofline
