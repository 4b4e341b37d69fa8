#pragma once

#include <optional>

#include "app/model/settings.h"

namespace roofline {

// Runs that differ in one control: a parameter's name, "dtype", "size" or "kernel".
struct Sweep {
  std::string control;
  std::vector<Settings> runs;
  std::optional<std::string> source;
};

// The same settings with padding switched, for a step that has it.
std::optional<Settings> paddingTwin(const Settings& settings);

// The sweep of one control around these settings.
Sweep sweepOf(const Settings& settings, const std::string& control);
// Leaves out the steps of a ladder that this card or dtype rules out, and gives the others the
// defaults that suit the card.
void dropUnavailable(Sweep& sweep, const Device& device);

}  // namespace roofline
