#pragma once

#include "app/analysis/limits.h"

namespace roofline {

// The evidence for a diagnosis, with its numbers.
Message findingFor(const Evidence& evidence, const Demands& demands, const Diagnosis& diagnosis);
// What a fix is worth. Empty where that is not known.
Message gainFor(const Evidence& evidence, const Demands& demands, const Diagnosis& diagnosis);

}  // namespace roofline
