#pragma once

#include "app/records/record.h"

namespace roofline {

// Throws Error for a record with numbers that no run can produce, so that the charts and the
// maths behind them can trust every record that was read.
void validate(const Record& record);

}  // namespace roofline
