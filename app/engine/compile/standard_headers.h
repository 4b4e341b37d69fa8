#pragma once

#include <map>
#include <string>

namespace roofline {

// NVRTC has no C or C++ library. These stand in for the headers that kernels usually include, by
// name. Those that serve only host code are empty.
const std::map<std::string, std::string>& standardHeaders();

}  // namespace roofline
