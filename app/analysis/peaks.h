#pragma once

#include <optional>

#include "app/model/device.h"
#include "app/model/dtype.h"

namespace roofline {

// What one SM does each clock: FMAs for an arithmetic unit, bytes for L1. Empty when the card
// lacks the unit or its rate is not known; nothing is guessed from a similar card.
std::optional<int> ratePerSmClock(const Device& device, Resource resource);

// Whether the card has the unit at all. Unknown newer cards are taken to have 16-bit tensor cores,
// which gives them a measured roof but no theoretical one.
bool hasUnit(const Device& device, Resource resource);

// GFLOPS or GB/s, derived from the device query.
std::optional<double> theoreticalPeak(const Device& device, Resource resource);

// The measured rate for one SM and one clock, in the units of ratePerSmClock. Empty for DRAM and
// L2, which have clocks of their own, and when the clock was not read.
std::optional<double> measuredPerSmClock(const Card& card, Resource resource);

// The theoretical peak, unless the card has been measured to be of another kind than its
// architecture suggests.
std::optional<double> peakOf(const Card& card, Resource resource);

// Whether a result in this type could be held against a missing or a wrong roof until they are
// measured.
bool needsMeasuredRoofs(const Device& device, Dtype dtype);

struct Roof {
  Resource resource = Resource::Fp32;
  double rate = 0;
  bool measured = false;
  int productsPerFlop = 1;  // The unit's own rate has been divided by this.
};

// The peak, or the measured roof where there is none.
std::optional<Roof> roofOf(const Card& card, Resource resource, int productsPerFlop = 1);

// The SM clock that a roof is for. Empty when the roof does not follow that clock, or does not say.
std::optional<int> clockKhzOf(const Roof& roof, const Card& card);

}  // namespace roofline
