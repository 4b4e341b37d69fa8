#pragma once

#include "app/analysis/peaks.h"
#include "app/base/error.h"

namespace roofline {

enum class Origin { Queried, Derived, Measured, Entered };
Message originName(Origin origin);

struct DeviceFact {
  Message name;
  Message value;
  Origin origin = Origin::Queried;
};

// The device query, each peak as a formula with this card's numbers, and the measured roofs.
// What the card or the file does not give is left out, or says that it is not known.
std::vector<DeviceFact> deviceFacts(const Card& card);

}  // namespace roofline
