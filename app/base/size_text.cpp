#include "app/base/size_text.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <regex>

#include "app/base/error.h"
#include "app/base/format.h"
#include "app/base/number_text.h"

namespace roofline {
namespace {

constexpr std::size_t maxTextBytes = 200;

// strtod follows the locale, which the window sets; digits alone mean the same in all of them.
double wholeNumber(const std::string& digits) {
  return std::stod(digits);
}

double valueOf(std::string term, std::string_view typed) {
  static const std::regex grouped(R"([1-9]\d{0,2}(,\d{3})+)");
  static const std::regex power(R"((\d+)\^(\d+))");
  static const std::regex shift(R"((\d+)<<(\d{1,2}))");
  static const std::regex scaled(R"((\d+)(?:\.(\d+))?(?:([kmg])i?|e\+?(\d{1,2})))");
  static const std::regex plain(R"(\d+)");
  if (std::regex_match(term, grouped)) std::erase(term, ',');

  std::smatch parts;
  if (std::regex_match(term, plain)) return wholeNumber(term);
  if (std::regex_match(term, parts, power)) {
    return std::round(std::pow(wholeNumber(parts[1]), wholeNumber(parts[2])));
  }
  if (std::regex_match(term, parts, shift)) {
    return std::ldexp(wholeNumber(parts[1]), std::stoi(parts[2]));
  }
  if (std::regex_match(term, parts, scaled)) {
    const double scale =
        parts[3].matched
            ? std::pow(1024.0, 1.0 + static_cast<double>(std::string("kmg").find(parts[3])))
            : std::pow(10.0, wholeNumber(parts[4]));
    const double value = wholeNumber(parts[1].str() + parts[2].str()) * scale /
                         std::pow(10.0, static_cast<double>(parts[2].length()));
    if (value != std::floor(value)) {
      throw Error(phrase("“%1” is not a whole number of elements.", typed));
    }
    return value;
  }
  if (term.starts_with('-')) throw Error(phrase("A size must be at least 1, not “%1”.", typed));
  throw Error(phrase(
      "“%1” is not a size. Count elements, as in 2048, 2^24, 16M, 1e6 or 1024x512x256.", typed));
}

// A lone "2048^3" is the course's way to write a cube, and "128,256" may be two extents.
std::string resolveLoneTerm(const std::string& term, std::size_t dimensions,
                            std::string_view typed) {
  const std::string exponent = "^" + std::to_string(dimensions);
  const bool isPower = term.ends_with(exponent);
  std::string side = isPower ? term.substr(0, term.size() - exponent.size()) : term;
  const bool looksLikeList = std::ranges::count(term, ',') + 1 == static_cast<long>(dimensions) &&
                             term.find(",0") == std::string::npos;
  if (looksLikeList || (isPower && (side == "2" || side == "10"))) {
    throw Error(phrase(
        "“%1” could be one side or the whole shape. Write plain numbers with x between them.",
        typed));
  }
  return side;
}

}  // namespace

Size parseSize(std::string_view text, std::size_t dimensions) {
  if (text.size() > maxTextBytes) throw Error(phrase("That is too long to be a size."));
  const std::string plain = plainForm(std::string(text));
  if (plain.empty()) throw Error(phrase("The size is empty."));

  std::vector<std::string> terms(1);
  for (const char c : plain) {
    if (c == 'x') {
      terms.emplace_back();
    } else {
      terms.back() += c;
    }
  }
  if (terms.size() == 1 && dimensions > 1) {
    terms.assign(dimensions, resolveLoneTerm(terms.front(), dimensions, text));
  }

  Size size;
  for (const auto& term : terms) {
    const double value = valueOf(term, text);
    if (value < 1) throw Error(phrase("A size must be at least 1, not “%1”.", text));
    if (value > static_cast<double>(maxCount)) {
      throw Error(phrase("“%1” is past the limit of 2^40 elements.", text));
    }
    size.push_back(static_cast<std::int64_t>(value));
  }
  if (size.size() != dimensions) {
    throw Error(phrase("“%1” has %2 extents, but this experiment takes %3.", text, size.size(),
                       dimensions));
  }
  return size;
}

std::string formatSize(const Size& size) {
  if (size.empty()) return {};
  const auto first = static_cast<std::uint64_t>(size.front());
  if (size.size() == 1 && first > 4096 && std::has_single_bit(first)) {
    return "2^" + std::to_string(std::countr_zero(first));
  }
  const bool even = std::ranges::count(size, size.front()) == std::ssize(size);
  if (even && first > 10 && (size.size() == 2 || size.size() == 3)) {
    return std::to_string(first) + (size.size() == 2 ? "²" : "³");
  }
  std::vector<std::string> extents;
  for (const auto extent : size) extents.push_back(std::to_string(extent));
  return join(extents, "×");
}

std::string formatExactSize(const Size& size) {
  std::vector<std::string> extents;
  for (const auto extent : size) extents.push_back(formatCount(static_cast<double>(extent)));
  return join(extents, " × ");
}

}  // namespace roofline
