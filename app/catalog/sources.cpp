#include "app/catalog/sources.h"

#include "app/base/hash.h"
#include "app/catalog/catalog.h"

namespace roofline {

std::string pathOf(const std::string& kernel) {
  const Step& step = stepNamed(kernel);
  std::array<std::string, 2> places{step.name + ".cu", "advanced/" + step.name + ".cu"};
  if (step.runner == Runner::Vendor) places = {"host/vendor.cu", "host/vendor.cpp"};
  if (step.onCpu()) places.fill("host/cpu.cpp");
  const std::string folder = kernel.substr(0, kernel.find('/') + 1);
  return folder + (embeddedSources().contains(folder + places[0]) ? places[0] : places[1]);
}

SourceFile sourceOf(const std::string& kernel) {
  const std::string path = pathOf(kernel);
  return {path, std::string(embeddedSources().at(path))};
}

std::map<std::string, std::string> headersOf(const SourceFile& file) {
  std::map<std::string, std::string> headers;
  std::vector<std::string_view> unread{file.text};
  while (!unread.empty()) {
    const std::string_view text = unread.back();
    unread.pop_back();
    for (const auto& [path, header] : embeddedSources()) {
      const std::string name = "kernels/" + path;
      if (text.find('"' + name + '"') != std::string_view::npos &&
          headers.emplace(name, header).second) {
        unread.push_back(header);
      }
    }
  }
  return headers;
}

std::string catalogHash() {
  std::string all = ROOFLINE_VERSION;
  for (const auto& file : embeddedSources()) all.append(file.first).append(file.second);
  for (const auto& experiment : experiments()) {
    for (const auto& step : experiment.steps) {
      for (const auto& params : combinations(step))
        all += settingsKey({.kernel = step.name, .params = params});
    }
  }
  return fingerprint(all);
}

}  // namespace roofline
