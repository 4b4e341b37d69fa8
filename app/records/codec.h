#pragma once

#include <string_view>

#include "app/records/record.h"

namespace roofline {

inline constexpr std::size_t maxLineBytes = std::size_t{4} << 20;

// One line of JSON, without the line break.
std::string encode(const Record& record);

// Empty for a well-formed record of a type that this version does not know. Throws Error for
// anything else that is not a whole, possible record.
std::optional<Record> decode(std::string_view line, std::size_t maxBytes = maxLineBytes);

}  // namespace roofline
