#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "app/core/names.h"

namespace roofline {

enum class Dtype { Fp32, Fp64, Fp16, Bf16 };
template <>
struct Names<Dtype> {
  static constexpr std::array values{"fp32", "fp64", "fp16", "bf16"};
};
inline constexpr std::array allDtypes{Dtype::Fp32, Dtype::Fp64, Dtype::Fp16, Dtype::Bf16};

int bytesOf(Dtype dtype);
// The type that sums are kept in: the 16-bit types widen to fp32.
Dtype accumulatorOf(Dtype dtype);
// The largest relative error of one rounding to this type.
double unitRoundoff(Dtype dtype);

using Size = std::vector<std::int64_t>;
using Params = std::map<std::string, std::string>;

// Everything that a user chooses for one run.
struct Settings {
  std::string kernel;  // "experiment/step"
  Dtype dtype = Dtype::Fp32;
  Size size;
  Params params;

  std::string experiment() const { return kernel.substr(0, kernel.find('/')); }
  std::string step() const { return kernel.substr(kernel.find('/') + 1); }
  int number(const std::string& parameter) const { return std::stoi(params.at(parameter)); }
  bool operator==(const Settings&) const = default;
};

// Equal for runs that are given the same inputs, and whose times can therefore be compared.
std::string problemKey(const Settings& settings);
// Equal exactly when the settings are.
std::string settingsKey(const Settings& settings);

}  // namespace roofline
