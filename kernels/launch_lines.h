#pragma once

#include "kernels/experiment.h"

namespace roofline {

// The step's plan, with the launch shape that the source sets in lines such as
//   // block: TILE, TILE
//   // grid: N / TILE, M / TILE
//   // shared: 2 * TILE * TILE * BYTES
// docs/own-kernels.md has the rules. Throws Refusal, naming the line.
Plan makeEditedPlan(const Settings& settings, const Device& device, const std::string& source);

// "It was launched with blocks of 32 × 32 threads, ..."
Message describeLaunch(const Plan& plan);

}  // namespace roofline
