#pragma once

#include "app/catalog/experiment.h"
#include "app/catalog/source_outline.h"

namespace roofline {

// The names that a launch function can use, and the integer expressions that it makes of them.
struct LaunchScope {
  const SourceOutline& outline;
  std::map<Token, TypeName> types;
  std::map<Token, std::int64_t> numbers;
  std::map<Token, Dim3> shapes;

  // Both throw Error with a clause that says what is not understood.
  std::int64_t integer(Tokens expression) const;
  // Takes a dim3's name, dim3(...), {...} or a number.
  Dim3 shape(Tokens expression) const;
  Dim3 shapeOfList(Tokens list) const;
};

// A word of an integer type's name, such as `unsigned` or `size_t`.
bool isIntegerWord(Token token);
// The tokens without the spaces between them.
std::string textOf(Tokens tokens);

}  // namespace roofline
