#pragma once

#include "app/catalog/sources.h"

// A user's own kernel. It takes the place of one step, whose parameters and check it inherits.
namespace roofline {

inline constexpr std::size_t maxSourceBytes = 256 << 10;

// The text as the compiler gets it: a BOM, CRLF and the odd spaces of web pages change nothing.
// Throws Error for a step with no CUDA source, and for text that is too long or not UTF-8.
SourceFile editedSource(const std::string& kernel, const std::string& text);

// Without a BOM, CRLF and the odd spaces of web pages.
std::string withPlainSpaces(const std::string& text);

// A short file with the experiment's signature and what must be computed.
std::string starterFor(const std::string& kernel);

}  // namespace roofline
