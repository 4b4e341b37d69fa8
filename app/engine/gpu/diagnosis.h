#pragma once

#include "app/engine/gpu/job.h"
#include "app/engine/gpu/problem.h"

namespace roofline {

// Says why an edit's values are wrong, as far as its instructions and another launch can show.
// The problem still holds the wrong output, and is of no use afterwards.
Message diagnose(const WrongResult& wrong, const Job& job, const Problem& problem,
                 const Launch& launch);

}  // namespace roofline
