#pragma once

#include <map>
#include <string>

#include "app/base/size_text.h"
#include "app/model/dtype.h"

namespace roofline {

using Params = std::map<std::string, std::string>;

// Which kernel runs, and on what.
struct Settings {
  std::string kernel;  // "experiment/step", or the name of a program's kernel.
  Dtype dtype = Dtype::Fp32;
  Size size;
  Params params;
  // Set for a kernel of a user's program. It has no experiment, data type or size.
  std::string program;

  std::string experiment() const {
    return program.empty() ? kernel.substr(0, kernel.find('/')) : "";
  }
  std::string step() const {
    return program.empty() ? kernel.substr(kernel.find('/') + 1) : kernel;
  }
  bool operator==(const Settings&) const = default;
};

// Equal for runs that are given the same inputs, and whose times can therefore be compared.
std::string problemKey(const Settings& settings);
// Equal exactly when the settings are.
std::string settingsKey(const Settings& settings);

}  // namespace roofline
