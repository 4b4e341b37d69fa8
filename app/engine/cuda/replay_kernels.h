#pragma once

#include <cstdint>
#include <optional>

#include "app/model/dtype.h"

namespace roofline {

// Looking at what a replayed launch has done, on the GPU.

struct MarkCounts {
  unsigned long long read = 0, written = 0;
};

// Over a shadow from ptx::withFootprint.
MarkCounts countMarks(const void* shadow, std::size_t bytes);

// Equal for equal bytes, and all but surely different otherwise. `start` is aligned to 8 bytes.
std::uint64_t checksumOf(const void* start, std::size_t bytes);

struct Versions {
  const void* before = nullptr;    // The launch,
  const void* expected = nullptr;  // and after the original kernel.
  void* actual = nullptr;
  std::size_t bytes = 0;
  const unsigned char* marks = nullptr;  // The original's, if they are known.
  int pieceBytes = 1;
};

// Reals agree within `tolerance` times their own size plus the typical size of what the original
// wrote. One that it updated in place must also have changed by nearly as much.
struct Reals {
  Dtype type = Dtype::Fp32;
  double tolerance = 0;
  bool guessed = false;  // Then what would be NaN or denormal may be integers, which must be equal.
};

struct Difference {
  std::int64_t count = 0;
  std::int64_t first = 0;
  double expected = 0, actual = 0;  // Of the first, if the elements are reals.
};

// Without a type of reals, it compares bytes.
Difference findDifference(const Versions& versions, std::optional<Reals> reals);

// Where the original only wrote, and wrote what was there already, a kernel could pass by doing
// nothing. This fills those pieces with NaN, unless they are zero, which a kernel may add to.
void poisonStaleOutput(const Versions& versions);

}  // namespace roofline
