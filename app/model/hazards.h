#pragma once

#include "app/base/error.h"
#include "app/base/names.h"

// Faults of a kernel that its output may not show.
namespace roofline {

enum class HazardKind { OutOfBounds, Misaligned, Race, Uninitialized };
template <>
struct Names<HazardKind> {
  static constexpr std::array values{"out_of_bounds", "misaligned", "race", "uninitialized"};
};

struct Hazard {
  HazardKind kind = HazardKind::OutOfBounds;
  std::vector<int> lines;  // In the kernel's source; those that are known.
  Message message;

  bool operator==(const Hazard&) const = default;
};

struct HazardCheck {
  bool complete = false;  // It watched every access of the launch.
  Message message;        // Why it is not complete.
  std::vector<Hazard> found;

  bool operator==(const HazardCheck&) const = default;
};

// The hazard check of an edit whose result has been sent already.
struct Hazards {
  std::string result;
  HazardCheck check;
  bool operator==(const Hazards&) const = default;
};

}  // namespace roofline
