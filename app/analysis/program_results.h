#pragma once

#include "app/model/result_store.h"

namespace roofline {

// How the results of a program's runs belong together.

// The one that stands for most of its kernels' time, or for a hazard. Null if it has none.
const Result* mainResultOf(const ProgramRun& run, const ResultStore& store);

// The result of the same kernel in another run: with the same launch, or else in the same place
// among that kernel's results. Null if there is none.
const Result* counterpartOf(const Result& result, const ProgramRun& run, const ResultStore& store);

// What it is compared with: for an edit its original, and otherwise its counterpart in the latest
// earlier version of the program that has one. Null if there is none.
const Result* predecessorOf(const Result& result, const ResultStore& store);

}  // namespace roofline
