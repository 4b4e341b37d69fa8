#pragma once

#include "app/core/records.h"
#include "kernels/sources.h"

// Which text a result came from.
namespace roofline {

// The user's own source if the request has one, else the step's. Throws Refusal.
SourceFile sourceToRun(const Request& request);

// The result of a run that has not succeeded yet. It has its source's hash already, so that a
// failure is filed with the other runs of the same text, and apart from those of another.
Result newResult(const Request& request);

// Empty when the result came from a step that this version has changed, or does not have.
std::optional<std::string> sourceBehind(const Result& result);

}  // namespace roofline
