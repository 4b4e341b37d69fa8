#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "app/base/size_text.h"

namespace roofline {

struct DrawnSize {
  std::string family;
  Size size;
};

// `perFamily` sizes from each of the experiment's families, or none if it has no families. A seed
// gives the same sizes on every machine.
std::vector<DrawnSize> drawSizes(const std::string& experiment, std::uint64_t seed, int perFamily);

}  // namespace roofline
