#pragma once

#include <string>
#include <vector>

// Numbers as the product prints them. Every prefix is decimal unless it has an "i".
namespace roofline {

std::string formatFixed(double value, int decimals);     // 3,352.3
std::string formatCount(double value);                   // 16,777,216
std::string formatNumber(double value, int digits = 4);  // 7,234  170.7  0.25
std::string formatLarge(double value);                   // 403 M
std::string formatTime(double milliseconds);             // 2.375 ms  72.7 µs
std::string formatBytes(double bytes);                   // 201 MB
std::string formatBinaryBytes(double bytes);             // 48 KiB
std::string formatPercent(double fraction);              // 11%  0.45%
std::string formatRatio(double ratio);                   // 0.78×  212×
std::string formatError(double error);                   // 3.12e-07
std::string upperCase(std::string text);                 // Of ASCII letters.
std::string join(const std::vector<std::string>& parts, const std::string& separator);

}  // namespace roofline
