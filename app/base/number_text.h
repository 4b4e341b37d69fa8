#pragma once

#include <map>
#include <string>
#include <string_view>

namespace roofline {

// Reduces the ways to write a number to lower-case ASCII with "x" and "^".
std::string plainForm(std::string text);

// What a number is multiplied by for each suffix, which is in lower case.
using Units = std::map<std::string, double>;

// The SI prefixes from kilo up, alone and before each of these names, and the names alone.
Units withPrefixes(std::initializer_list<const char*> names);

// Reads a positive amount as people type it: 1.88, 1.2e8, 2*2048^3 or 1,024, and then perhaps one
// of the units. Throws Error.
double parseAmount(std::string_view text, const Units& units);

}  // namespace roofline
