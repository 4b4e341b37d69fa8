#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string_view>

namespace roofline {

inline constexpr int maxNesting = 16;

// An object keeps its keys in order, repeated ones too. Looking one up takes linear time.
using Json = nlohmann::ordered_json;

struct ParsedJson {
  std::optional<Json> value;
  std::size_t errorAt = 0;  // With no value: the offset at which the text stops being JSON.
};

// Takes time in proportion to the text. Throws FormatError for nesting past the limit.
ParsedJson parseJson(std::string_view text, bool allowComments);

// Adds a key at the end, without searching for it first.
Json& appendMember(Json& object, std::string key);

}  // namespace roofline
