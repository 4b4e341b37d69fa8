#include "app/model/device.h"

#include <charconv>

namespace roofline {

int architectureOf(const Device& device) {
  std::string digits = device.computeCapability;
  if (digits.size() < 3 || digits[digits.size() - 2] != '.') return 0;
  digits.erase(digits.size() - 2, 1);
  int number = 0;
  const char* end = digits.data() + digits.size();
  return std::from_chars(digits.data(), end, number).ptr == end ? number : 0;
}

std::optional<double> Card::measuredRate(Resource resource) const {
  if (!measured || !measured->rates.contains(resource)) return std::nullopt;
  return measured->rates.at(resource);
}

std::optional<int> Card::measuredClockKhz(Resource resource) const {
  if (!measured || !measured->smClocksKhz.contains(resource)) return std::nullopt;
  return measured->smClocksKhz.at(resource);
}

}  // namespace roofline
