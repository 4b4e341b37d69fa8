#pragma once

#include <map>
#include <string>
#include <string_view>

namespace roofline {

// The files under kernels/ that are shown or compiled at run time, by path. They are built into
// both programs, so the source shown is the source run, wherever the programs are installed.
const std::map<std::string, std::string_view>& embeddedSources();

struct SourceFile {
  std::string path;
  std::string text;

  bool operator==(const SourceFile&) const = default;
};

// Both throw Error for an unknown kernel.
std::string pathOf(const std::string& kernel);
SourceFile sourceOf(const std::string& kernel);

// The project's headers that `file` includes, directly or not, by the name it includes them with.
std::map<std::string, std::string> headersOf(const SourceFile& file);

// Equal for two builds whose kernels and parameters are.
std::string catalogHash();

}  // namespace roofline
