#pragma once

#include "tests/support/fixtures.h"

// Finds runs in the bundled recording.
namespace roofline::test {

const Card& card();
// Throws when it has no such run.
const Result& recorded(const std::string& kernel, const Params& params = {},
                       const std::string& size = {}, std::optional<Dtype> dtype = {});
// The run that a row of the harness's tables stands for; null unless the kernels are the same. The
// harness's transposes and pixel kernels are written in other ways than ours.
const Result* recordedFor(const std::string& row);

}  // namespace roofline::test
