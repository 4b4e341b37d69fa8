#pragma once

#include "app/analysis/evidence.h"

namespace roofline {

// What was altered, such as "Without the bank conflicts on line 23".
Message describeAlteration(const WhatIf& whatIf);
// That, and how it went, in one sentence.
Message describeWhatIf(const WhatIf& whatIf, const Evidence& evidence);

}  // namespace roofline
