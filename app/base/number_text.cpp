#include "app/base/number_text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <regex>
#include <vector>

#include "app/base/error.h"

namespace roofline {
namespace {

void replaceAll(std::string& text, std::string_view from, std::string_view to) {
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
}

double numberIn(std::string digits) {
  std::erase(digits, ',');
  double value = 0;  // It stays 0 when the text is out of range.
  std::from_chars(digits.data(), digits.data() + digits.size(), value);
  return value;
}

}  // namespace

std::string plainForm(std::string text) {
  constexpr int fullWidthOffset = 0xFEE0;
  for (char ascii = '!'; ascii <= '~'; ++ascii) {
    const int code = ascii + fullWidthOffset;
    const std::string fullWidth{'\xEF', static_cast<char>(0x80 | ((code >> 6) & 0x3F)),
                                static_cast<char>(0x80 | (code & 0x3F))};
    replaceAll(text, fullWidth, std::string(1, ascii));
  }
  constexpr std::array superscripts{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
  for (std::size_t digit = 0; digit < superscripts.size(); ++digit) {
    replaceAll(text, superscripts.at(digit), "\x01" + std::to_string(digit) + "\x02");
  }
  static const std::vector<std::pair<const char*, const char*>> spellings{
      {"\x02\x01", ""}, {"\x01", "^"},   {"\x02", ""},    {"**", "^"},  {"*", "x"},  {"×", "x"},
      {"\u3000", " "},  {"\u00A0", " "}, {"\u202F", " "}, {"万", "e4"}, {"亿", "e8"}};
  for (const auto& [from, to] : spellings) replaceAll(text, from, to);
  for (char& c : text) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  static const std::regex padding(R"(^\s+|\s+$|\s*([x^kmg]|<<)\s*)");
  return std::regex_replace(text, padding, "$1");
}

Units withPrefixes(std::initializer_list<const char*> names) {
  Units units;
  for (const auto& [prefix, factor] :
       Units{{"", 1}, {"k", 1e3}, {"m", 1e6}, {"g", 1e9}, {"t", 1e12}}) {
    units[prefix] = factor;
    for (const char* name : names) units[prefix + name] = factor;
  }
  return units;
}

double parseAmount(std::string_view text, const Units& units) {
  constexpr std::size_t longest = 200;
  static const std::regex factor(
      R"(^((?:[1-9]\d{0,2}(?:,\d{3})+|\d*)(?:\.\d+)?(?:e[-+]?\d+)?)(?:\^(\d+))?\s*(x?))");
  std::string rest = text.size() <= longest ? plainForm(std::string(text)) : "";
  double amount = 1;
  for (bool more = true; more;) {
    std::smatch parts;
    std::regex_search(rest, parts, factor);
    const double base = numberIn(parts[1]);
    amount *= parts[2].matched && base > 0 ? std::pow(base, numberIn(parts[2])) : base;
    more = parts[3].length() > 0;
    rest = parts.suffix();
  }
  amount *= units.contains(rest) ? units.at(rest) : 0;
  if (amount > 0 && std::isfinite(amount)) return amount;
  throw Error(
      phrase("“%1” is not an amount above zero. Write it like 1.25, 1e6 or 2*1024^3, with a unit "
             "or without",
             text.substr(0, text.size() <= longest ? longest : 0)));
}

}  // namespace roofline
