#pragma once

#include <optional>

#include "app/model/device.h"

namespace roofline {

// What one SM does each clock: FMAs for an arithmetic unit, bytes for L1. Empty when the card
// lacks the unit or its rate is not known; nothing is guessed from a similar card.
std::optional<int> ratePerSmClock(const Device& device, Resource resource);

// Whether the card has the unit at all. Unknown newer cards are taken to have 16-bit tensor cores,
// which gives them a measured roof but no theoretical one.
bool hasUnit(const Device& device, Resource resource);

// GFLOPS or GB/s, derived from the device query.
std::optional<double> theoreticalPeak(const Device& device, Resource resource);

struct Roof {
  Resource resource = Resource::Fp32;
  double rate = 0;
  bool measured = false;
};

// The theoretical roof, or the measured one where the attributes give none.
std::optional<Roof> roofOf(const Card& card, Resource resource);

}  // namespace roofline
