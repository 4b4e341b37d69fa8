#pragma once

#include "app/catalog/catalog.h"

// Where the catalog ends: whatever runs, checks or profiles a kernel gets only its plan.

namespace roofline {

// Throws Error for settings that the step does not offer or the device cannot run. With a source,
// it is the plan of that text in the step's place.
Plan makePlan(const Settings& settings, const Device& device,
              const std::optional<std::string>& source = {});

// For tuning a rule: the step with another planner in the place of its own.
Plan planVariant(const Settings& settings, const Device& device, const Planner& variant);

// What makePlan would throw; empty when the settings can run.
Message whyUnavailable(const Settings& settings, const Device& device);

// Where these have their experiment's default size and the card has too little memory for that,
// they get the largest preset that fits.
Settings withDefaultSizeFitted(Settings settings, const Device& device);

}  // namespace roofline
