#include "app/model/work.h"

#include <algorithm>

namespace roofline {

double Work::totalFlops() const {
  double total = 0;
  for (const Flops& part : flops) total += part.count;
  return total;
}

std::optional<Resource> Work::mainUnit() const {
  return flops.empty() ? std::nullopt : std::ranges::max(flops, {}, &Flops::count).unit;
}

void Work::moveTo(std::optional<Resource> unit) {
  if (!flops.empty()) flops = {{unit, totalFlops()}};
}

}  // namespace roofline
