#pragma once

#include <optional>

#include "app/model/profile.h"

namespace roofline {

// One block's stay on an SM, by the GPU's nanosecond timer and by that SM's own clock.
struct BlockStay {
  std::uint64_t startNs = 0, endNs = 0;
  std::uint32_t sm = 0, startClock = 0, endClock = 0;
};

// From every `stride`th block of the grid, in order. Empty when no time was seen to pass.
std::optional<Timeline> timelineOf(const std::vector<BlockStay>& blocks, std::int64_t stride,
                                   int smCount);

}  // namespace roofline
