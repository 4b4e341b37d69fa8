#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "app/base/names.h"

namespace roofline {

// An element passes when |actual - expected| <= absolute + relative * |expected|.
struct Tolerance {
  double absolute = 0;
  double relative = 0;
};

// How far an output lies from the reference, over the reference's root mean square.
struct OutputError {
  double rms = 0;
  double worst = 0;

  bool operator==(const OutputError&) const = default;
};

// The random inputs of a run. Only the benchmark asks for wide-ranging ones.
enum class InputData { Uniform, Wide, WidePositive };
template <>
struct Names<InputData> {
  static constexpr std::array values{"uniform", "wide", "wide_positive"};
};

// Where a wrong output differs from the reference. The message has the count and the first one.
struct MismatchMap {
  std::int64_t rows = 0;  // Of the output.
  std::int64_t columns = 0;
  std::vector<std::string> cells;  // The output shrunk to a few rows of '.' and '#' (wrong).

  bool operator==(const MismatchMap&) const = default;
};

}  // namespace roofline
