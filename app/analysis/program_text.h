#pragma once

#include <string>
#include <vector>

#include "app/model/device.h"
#include "app/model/result.h"

namespace roofline {

// What a program's times mean, in words.

Message spanKindName(SpanKind kind);

// "H2D 13.6 ms (27%) + kernel 154 µs (0.3%) + D2H 35.9 ms (72%)"; empty if the GPU did nothing.
Message describeTotals(const ProgramRun& run);
// How long the process took, and how much of that the GPU worked and waited.
Message describeGaps(const ProgramRun& run);

// Its launches inside the program, and their share of the kernels' time.
Message describeShare(const Result& result);
// The same beside its replayed time, and why they differ where that is known.
Message describeTimes(const Result& result, const Card& card);
// How its FLOPs and bytes were counted; empty if they were not.
Message describeCounting(const Result& result);

// Without its signature, and with long template arguments cut.
std::string shortKernelName(const std::string& demangled);

}  // namespace roofline
