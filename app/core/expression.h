#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace roofline {

using Variables = std::map<std::string, std::int64_t>;

// Evaluates comma-separated integer expressions of + - * / and parentheses. Division rounds up,
// as a count of blocks must. Throws Refusal.
std::vector<std::int64_t> evaluateList(const std::string& text, const Variables& variables);

}  // namespace roofline
