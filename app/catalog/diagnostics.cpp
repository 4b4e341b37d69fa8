#include "app/catalog/diagnostics.h"

#include <filesystem>
#include <regex>
#include <sstream>

namespace roofline {

std::vector<Diagnostic> diagnosticsIn(const std::string& log) {
  static const std::regex form(
      R"((\S.*?)(?:\((\d{1,7})\)|:(\d{1,7})(?::\d+)?): (?:catastrophic |fatal )?(error|warning))");
  constexpr std::size_t longestStart = 500;
  std::vector<Diagnostic> all;
  std::istringstream lines(log);
  for (std::string line; std::getline(lines, line);) {
    const std::string start = line.substr(0, longestStart);
    std::smatch parts;
    if (!std::regex_search(start, parts, form, std::regex_constants::match_continuous)) continue;
    all.push_back({std::filesystem::path(parts.str(1)).lexically_normal().generic_string(),
                   std::stoi(parts.str(2) + parts.str(3)), parts[4] == "error", line});
  }
  return all;
}

}  // namespace roofline
