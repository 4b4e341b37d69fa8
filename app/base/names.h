#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace roofline {

// Specialised for each enum that appears in files or on the command line: `values` lists its
// names in declaration order.
template <typename Enum>
struct Names;

template <typename Enum>
std::string nameOf(Enum value) {
  return Names<Enum>::values.at(static_cast<std::size_t>(value));
}

template <typename Enum>
std::optional<Enum> fromName(std::string_view name) {
  for (std::size_t i = 0; i < Names<Enum>::values.size(); ++i) {
    if (name == Names<Enum>::values.at(i)) return static_cast<Enum>(i);
  }
  return std::nullopt;
}

}  // namespace roofline
