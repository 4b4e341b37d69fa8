#include "app/engine/cli/checklist.h"

#include <regex>

#include "app/base/job.h"
#include "app/engine/cli/commands.h"

namespace roofline {

void Checklist::add(Health health, const std::string& subject, const std::string& text) {
  constexpr std::array words{"ok", "note", "missing", "FAILED"};
  const std::string line =
      fmt::format("{:8} {:13} {}", words.at(static_cast<std::size_t>(health)), subject, text);
  fmt::print("{}\n", line);
  flushOutput();
  addDetail(line);
  failed_ = failed_ || health == Health::Failed;
}

std::string withoutPaths(std::string text) {
  // These may have spaces in them, so the pattern below would end too soon.
  for (const char* variable : {"TMPDIR", "PWD", "HOME"}) {
    const std::string folder = environmentVariable(variable);
    if (folder.find(' ') == std::string::npos) continue;
    for (std::size_t at = 0; (at = text.find(folder, at)) != std::string::npos; ++at)
      text.replace(at, folder.size(), "/a/b");
  }
  static const std::regex path(R"((^|[\s"'`(=:]|“|-[IL])/[^\s/"']+/[^\s"')]*)");
  return std::regex_replace(text, path, "$1PATH");
}

}  // namespace roofline
