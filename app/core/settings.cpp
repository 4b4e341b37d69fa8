#include "app/core/settings.h"

#include <cmath>

namespace roofline {

int bytesOf(Dtype dtype) {
  constexpr std::array bytes{4, 8, 2, 2};
  return bytes.at(static_cast<std::size_t>(dtype));
}

Dtype accumulatorOf(Dtype dtype) {
  return dtype == Dtype::Fp64 ? Dtype::Fp64 : Dtype::Fp32;
}

double unitRoundoff(Dtype dtype) {
  constexpr std::array significandBits{24, 53, 11, 8};
  return std::ldexp(1.0, -significandBits.at(static_cast<std::size_t>(dtype)));
}

std::string problemKey(const Settings& settings) {
  std::string key = settings.experiment() + '\n' + nameOf(settings.dtype);
  for (const auto extent : settings.size) key += '\n' + std::to_string(extent);
  return key;
}

std::string settingsKey(const Settings& settings) {
  std::string key = problemKey(settings) + '\n' + settings.step();
  for (const auto& [name, value] : settings.params) {
    key.append("\n").append(name).append("=").append(value);
  }
  return key;
}

}  // namespace roofline
