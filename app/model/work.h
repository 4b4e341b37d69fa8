#pragma once

#include <optional>
#include <vector>

#include "app/model/resource.h"

namespace roofline {

struct Flops {
  std::optional<Resource> unit;  // Empty for arithmetic that has no roof here, as on the CPU.
  double count = 0;

  bool operator==(const Flops&) const = default;
};

// What one run does. Rates follow from this and a time.
struct Work {
  std::vector<Flops> flops;
  double bytes = 0;                      // Each byte of input and output once.
  std::optional<double> requestedBytes;  // Global-memory bytes that threads ask for.
  bool counted = false;                  // As the kernel ran; otherwise declared for its size.
  double outputBytes = 0;   // Those of `bytes` that are written; 0 when a file does not say.
  int productsPerFlop = 1;  // Above 1, the unit multiplies in pieces, and this often for each FLOP.

  double totalFlops() const;
  // The unit that does the most FLOPs, if it has a roof.
  std::optional<Resource> mainUnit() const;
  void moveTo(std::optional<Resource> unit);
  bool operator==(const Work&) const = default;
};

}  // namespace roofline
