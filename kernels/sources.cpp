#include "kernels/sources.h"

#include "app/core/result.h"
#include "kernels/catalog.h"

namespace roofline {

SourceFile sourceOf(const std::string& kernel) {
  const Step& step = stepNamed(kernel);
  const std::string folder = kernel.substr(0, kernel.find('/') + 1);
  std::string path = kernel + ".cu";
  if (step.runner == Runner::Vendor) path = folder + "vendor.cu";
  if (step.onCpu()) path = folder + "cpu.cpp";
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
  std::string all;
  for (const auto& file : embeddedSources()) all.append(file.first).append(file.second);
  for (const auto& experiment : experiments()) {
    for (const auto& step : experiment.steps) {
      for (const auto& params : combinations(step))
        all += settingsKey({.kernel = step.name, .params = params});
    }
  }
  return fingerprint(all);
}

std::string sourceHash(const SourceFile& file) {
  std::string all = file.text;
  for (const auto& header : headersOf(file)) all += header.second;
  return fingerprint(all);
}

}  // namespace roofline
