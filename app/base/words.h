#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace roofline {

// Splits at spaces, except inside "..." or '...'. Nothing is expanded. Throws Error for a quote
// that is not closed.
std::vector<std::string> splitWords(std::string_view text);

// The text that splitWords reads back as these.
std::string joinWords(const std::vector<std::string>& words);

}  // namespace roofline
