#pragma once

#include <map>
#include <string>

namespace roofline {

// Takes out of this process's environment the variables that make CUDA or cuBLAS do other work than
// a result says, and returns them. Later calls return the same. The first must come before any
// thread starts.
const std::map<std::string, std::string>& clearTimingVariables();

}  // namespace roofline
