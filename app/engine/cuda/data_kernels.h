#pragma once

#include <optional>

#include "app/model/checking.h"
#include "app/model/settings.h"

// Making inputs and checking outputs, on the GPU.
namespace roofline {

struct Array {
  void* data = nullptr;
  Dtype type = Dtype::Fp32;
  std::int64_t count = 0;
};

// Uniform values in [low, high], which depend only on the seed and the index.
struct RandomValues {
  std::uint64_t seed = 0;
  double low = 0;
  double high = 0;
  bool whole = false;        // Then each is rounded away from zero, so none is zero.
  bool wideRanging = false;  // As a Buffer's.
};

void fillRandom(Array array, RandomValues values);
bool stillHolds(Array array, RandomValues values);
// The bytes of these values in that type.
std::vector<std::byte> encodeValues(const std::vector<double>& values, Dtype type);

struct Mismatches {
  std::int64_t count = 0;
  std::int64_t first = 0;
  double expected = 0;
  double actual = 0;
  MismatchMap map;
  std::optional<OutputError> error;  // Set when all pass, unless the reference is all zeros.
};

// NaN never passes. `columns` shapes the map.
Mismatches compare(Array output, const double* expected, Tolerance tolerance, std::int64_t columns);

}  // namespace roofline
