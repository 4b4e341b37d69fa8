#include "app/model/settings.h"

namespace roofline {

std::string problemKey(const Settings& settings) {
  if (!settings.program.empty()) return '\n' + settings.program;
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
