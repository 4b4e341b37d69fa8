#pragma once

#include <string_view>

#include "app/core/records.h"

namespace roofline {

inline constexpr std::size_t maxLineBytes = std::size_t{4} << 20;
inline constexpr int maxNesting = 16;

// Input that makes the rest of its file or stream unusable: a newer format, or a passed limit.
class Unreadable : public Refusal {
 public:
  using Refusal::Refusal;
};

// One line of JSON, without the line break.
std::string encode(const Record& record);

// Empty for a well-formed record of a type that this version does not know. Throws Refusal for
// anything else that is not a whole, possible record.
std::optional<Record> decode(std::string_view line, std::size_t maxBytes = maxLineBytes);

}  // namespace roofline
