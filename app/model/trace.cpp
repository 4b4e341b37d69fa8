#include "app/model/trace.h"

namespace roofline {

LaneAddresses AccessGroup::addresses(std::size_t repeat) const {
  const auto [pattern, offset] = repeats.at(repeat);
  return shifted(patterns.at(pattern), offset);
}

double Trace::total(double AccessGroup::*field, std::optional<Space> space,
                    std::optional<Direction> direction) const {
  double sum = 0;
  for (const auto& group : groups) {
    if (space.value_or(group.space) == group.space &&
        direction.value_or(group.direction) == group.direction) {
      sum += group.*field;
    }
  }
  return sum;
}

}  // namespace roofline
