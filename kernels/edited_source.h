#pragma once

#include "kernels/experiment.h"
#include "kernels/sources.h"

// A user's own kernel. It takes the place of one step, whose parameters and check it inherits.
namespace roofline {

inline constexpr std::size_t maxSourceBytes = 256 << 10;

// The text as the compiler gets it: a BOM, CRLF and the odd spaces of web pages change nothing.
// Throws Refusal for a step with no CUDA source, and for text that is too long or not UTF-8.
SourceFile editedSource(const std::string& kernel, const std::string& text);

// The step's source, after comment lines that say how to change its launch shape.
std::string copyForEditing(const std::string& kernel);
// A short file with the experiment's signature and what must be computed.
std::string starterFor(const std::string& kernel);

// The step's plan, with the launch shape that the source sets in lines such as
//   // block: TILE, TILE
//   // grid: N / TILE, M / TILE
//   // shared: 2 * TILE * TILE * BYTES
// Division rounds up. The names are the size's extents, the numeric parameters in capitals, BYTES
// (of an element) and SMS. Throws Refusal, naming the line.
Plan makeEditedPlan(const Settings& settings, const Device& device, const std::string& source);

}  // namespace roofline
