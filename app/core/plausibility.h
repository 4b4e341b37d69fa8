#pragma once

#include "app/core/records.h"

namespace roofline {

// Throws Refusal for a record with numbers that no run can produce, so that the charts and the
// maths behind them can trust every record that was read.
void checkPlausible(const Record& record);

}  // namespace roofline
