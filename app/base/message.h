#pragma once

#include <fmt/format.h>

#include <functional>
#include <string>
#include <utility>
#include <vector>

namespace roofline {

// Words for the user, kept as an English pattern with %1, %2, ... and its arguments so that the
// window can translate the pattern whichever program produced it.
struct Message {
  std::string pattern;
  std::vector<std::string> args;
  std::vector<Message> cause;  // Messages of their own, which stand where %c does.

  bool empty() const { return pattern.empty(); }
  Message because(Message why) const { return {pattern, args, {std::move(why)}}; }
  std::string text(const std::function<std::string(const std::string&)>& translate = {}) const;
  bool operator==(const Message&) const = default;
};

template <typename... Args>
Message phrase(const char* pattern, const Args&... args) {
  return {pattern, {fmt::format("{}", args)...}, {}};
}

// One after the other, without those that are empty.
Message sentences(std::vector<Message> parts);

}  // namespace roofline
