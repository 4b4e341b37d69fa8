#include "app/model/block_walk.h"

#include <algorithm>

namespace roofline {

const ArrayUse* WalkArray::use(Direction direction) const {
  const auto found = std::ranges::find(uses, direction, &ArrayUse::direction);
  return found == uses.end() ? nullptr : &*found;
}

std::vector<std::vector<Touch>> touchesOf(const BlockWalk& walk) {
  std::vector<std::vector<Touch>> touches(walk.arrays.size());
  for (const ShapeVisit& visit : walk.visits) {
    for (int time = 0; time < visit.times; ++time) {
      touches.at(visit.array)
          .push_back({visit.step + time * visit.every, visit.direction,
                      &walk.shapes.at(visit.shape), visit.offset + time * visit.advance});
    }
  }
  for (auto& ofArray : touches) {
    std::ranges::stable_sort(ofArray, {}, [](const Touch& touch) {
      return std::pair(touch.step, touch.direction == Direction::Load);
    });
  }
  return touches;
}

}  // namespace roofline
