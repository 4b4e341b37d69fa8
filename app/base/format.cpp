#include "app/base/format.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace roofline {
namespace {

int decimalsFor(double value, int digits) {
  if (value == 0 || !std::isfinite(value)) return 0;
  return std::max(0, digits - 1 - static_cast<int>(std::floor(std::log10(std::abs(value)))));
}

std::string withPrefix(double value, double step, const std::vector<const char*>& suffixes) {
  std::size_t index = 0;
  for (; value >= step && index + 1 < suffixes.size(); ++index) value /= step;
  return formatNumber(value, 3) + suffixes[index];
}

}  // namespace

std::string formatFixed(double value, int decimals) {
  std::string text = fmt::format("{:.{}f}", value, decimals);
  const int firstDigit = text.front() == '-' ? 1 : 0;
  for (int at = static_cast<int>(std::min(text.find('.'), text.size())) - 3; at > firstDigit;
       at -= 3) {
    text.insert(at, ",");
  }
  return text;
}

std::string formatCount(double value) {
  return formatFixed(value, 0);
}

std::string formatNumber(double value, int digits) {
  std::string text = formatFixed(value, decimalsFor(value, digits));
  if (text.find('.') != std::string::npos) {
    text.erase(text.find_last_not_of('0') + 1);
    if (text.back() == '.') text.pop_back();
  }
  return text;
}

std::string formatLarge(double value) {
  return withPrefix(value, 1000, {"", " k", " M", " G", " T"});
}

std::string formatTime(double milliseconds) {
  const auto print = [](double value, int digits, const char* unit) {
    return formatFixed(value, decimalsFor(value, digits)) + unit;
  };
  if (milliseconds >= 1000) return print(milliseconds / 1000, 3, " s");
  if (milliseconds >= 1) return print(milliseconds, 4, " ms");
  return print(milliseconds * 1000, milliseconds >= 0.1 ? 4 : 3, " µs");
}

std::string formatBytes(double bytes) {
  return withPrefix(bytes, 1000, {" B", " kB", " MB", " GB", " TB", " PB"});
}

std::string formatBinaryBytes(double bytes) {
  return withPrefix(bytes, 1024, {" B", " KiB", " MiB", " GiB", " TiB"});
}

std::string formatPercent(double fraction) {
  return formatNumber(fraction * 100, 2) + "%";
}

std::string formatRatio(double ratio) {
  return formatFixed(ratio, decimalsFor(ratio, ratio < 1 ? 2 : 3)) + "×";
}

std::string formatError(double error) {
  return error == 0 ? "0" : fmt::format("{:.2e}", error);
}

std::string upperCase(std::string text) {
  for (char& c : text) c = c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
  return text;
}

std::string join(const std::vector<std::string>& parts, const std::string& separator) {
  return fmt::format("{}", fmt::join(parts, separator));
}

}  // namespace roofline
