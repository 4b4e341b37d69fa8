#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace roofline {

// An element passes when |actual - expected| <= absolute + relative * |expected|.
struct Tolerance {
  double absolute = 0;
  double relative = 0;
};

// Where a wrong output differs from the reference. The message has the count and the first one.
struct MismatchMap {
  std::int64_t rows = 0;  // Of the output.
  std::int64_t columns = 0;
  std::vector<std::string> cells;  // The output shrunk to a few rows of '.' and '#' (wrong).

  bool operator==(const MismatchMap&) const = default;
};

}  // namespace roofline
