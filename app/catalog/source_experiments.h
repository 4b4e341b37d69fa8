#pragma once

#include <map>
#include <optional>

#include "app/catalog/plan.h"

// Altered copies of a program's source, in which every line keeps its number.

namespace roofline {

struct CheapFunctions {
  Program program;
  std::map<int, std::set<std::string>> calls;  // The names that were replaced, by line.
};
// With a multiplication in place of each call to sinf, expf, powf and their like. The compiler
// expands those into ordinary arithmetic, so only the source shows where they are.
CheapFunctions withCheapFunctions(const Program& program);

// With each shared array of several dimensions cut to one row, so that its compiled size is that of
// a row. It must not be run. Empty when the source has no such array.
std::optional<Program> withOneRowArrays(const Program& program);

}  // namespace roofline
