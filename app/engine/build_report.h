#pragma once

#include "app/core/records.h"
#include "kernels/native/native.h"

namespace roofline {

// Compiles the request's kernel for its compute capability, with no GPU. Throws Refusal.
Build buildReport(
    const Request& request, const Pulse& pulse = [] {});

}  // namespace roofline
