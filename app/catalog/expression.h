#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace roofline {

using Variables = std::map<std::string, std::int64_t>;

// Evaluates comma-separated integer expressions of + - * / and parentheses. Names take any letter
// case. Division rounds up, as a count of blocks must, except where the dividend does so itself in
// C's way: (N + D - 1) / D and (N - 1) / D + 1. Throws Error.
std::vector<std::int64_t> evaluateList(const std::string& text, const Variables& variables);

// Evaluates numbers with + - * / % <<, comparisons, && ||, min and max, as C does with 64-bit
// integers. Throws Error.
std::int64_t evaluateAsC(const std::string& text);

}  // namespace roofline
