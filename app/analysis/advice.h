#pragma once

#include "app/analysis/limits.h"

namespace roofline {

// A fix that would work on this code. Empty where there is nothing to say.
Message adviceFor(const Evidence& evidence, const Diagnosis& diagnosis);

}  // namespace roofline
