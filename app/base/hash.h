#pragma once

#include <string>
#include <string_view>

namespace roofline {

// 16 hex digits that identify a text.
std::string fingerprint(std::string_view text);

// Random, so that ids stay unique when files are joined.
std::string randomId();

}  // namespace roofline
