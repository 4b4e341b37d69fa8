#pragma once

#include "app/lessons/view/labels.h"

// A result's measured error, and the library's that it is held against.
namespace roofline::view {

// The same problem on its experiment's library, if that has one.
std::optional<Settings> onLibrary(const Settings& settings);

// The library's latest run that has an error, of this result's problem, card and owner. May be
// null.
const Result* libraryResultFor(const Scene& scene, const Result& result);

// "Measured error: rms 3.12e-07, worst 1.60e-06". Empty for work with no arithmetic.
Message describeError(const Result& result);
// The same followed by the library's, for a result that multiplies in pieces; otherwise empty.
Message compareErrors(const Scene& scene, const Result& result);

}  // namespace roofline::view
