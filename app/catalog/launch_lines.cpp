#include "app/catalog/launch_lines.h"

#include <algorithm>
#include <regex>
#include <sstream>

#include "app/base/error.h"
#include "app/base/format.h"
#include "app/catalog/expression.h"

namespace roofline {
namespace {

// The list of expressions in what follows "// grid:", without a trailing comment and however people
// write a shape: dim3(16, 16), (16, 16), 16x16, 256 threads or ceil(N / 16.0).
std::string listIn(std::string text) {
  static const std::regex comment(R"(\s*;?\s*(//.*|/\*.*)?$)");
  static const std::regex wrapped(R"(\s*(?:dim3)?\s*\((.*(?:,|，).*)\)|\s*dim3\s*\((.*)\))");
  static const std::regex times(R"((\d)\s*(?:x|X|×)\s*(?=\d))");
  text = std::regex_replace(text, comment, "", std::regex_constants::format_first_only);
  static const std::regex unit(R"(([\d)])\s+(threads|blocks|bytes)( per block)?\.?$)");
  static const std::regex rounding(R"(\bceilf?(?=\()|\.0*f?(?=\s*\)))");
  text = std::regex_replace(std::regex_replace(text, unit, "$1"), rounding, "");
  if (std::smatch parts; std::regex_match(text, parts, wrapped)) {
    const std::string inside = parts[1].str() + parts[2].str();
    if (inside.find('(') <= inside.find(')')) text = inside;
  }
  return std::regex_replace(text, times, "$1,");
}

// Prose has characters that no expression has, an unknown word beside another word, or only unknown
// words that are not written as macros are. A mistyped expression gets its error.
bool isProse(const std::string& text, const Variables& variables) {
  static const std::regex foreign(R"([^\w\s+\-*/(),%^<>.]|\.(?!\w)|\b[123]-[Dd]\b)");
  static const std::regex macro(R"(\b[A-Z][A-Z_]{3})");
  static const std::regex word(R"((\w+)(\s+(?=\w))?)");
  if (std::regex_search(std::regex_replace(text, std::regex("，"), ","), foreign)) return true;
  bool anyKnown = false;
  bool anyUnknown = false;
  bool adjacent = false;
  for (std::sregex_iterator found(text.begin(), text.end(), word), end; found != end; ++found) {
    const std::string name = (*found)[1];
    const bool known = name.find_first_not_of("0123456789") == std::string::npos ||
                       variables.contains(name) || variables.contains(upperCase(name));
    (known ? anyKnown : anyUnknown) = true;
    adjacent = adjacent || (*found)[2].matched;
  }
  const bool likeCode =
      text.find_first_of("*/") != std::string::npos || std::regex_search(text, macro);
  return anyUnknown ? adjacent || (!anyKnown && !likeCode) : !anyKnown;
}

Dim3 shapeOf(std::vector<std::int64_t> values, const Dim3& limit) {
  if (values.size() > 3) throw Error(phrase("a shape has at most three numbers"));
  values.resize(3, 1);
  const Dim3 shape{values[0], values[1], values[2]};
  checkShape(shape, limit);
  return shape;
}

void apply(Launch& launch, const std::string& key, const std::vector<std::int64_t>& values) {
  if (key == "BLOCK") {
    launch.block = shapeOf(values, largestBlock);
  } else if (key == "GRID") {
    // A flat grid that is too tall may still continue in z.
    launch.grid =
        shapeOf(values, values.size() == 2 ? Dim3{largestGrid.x, largestGrid.x} : largestGrid);
  } else if (values.size() == 1 && values[0] >= 0 && values[0] <= 1 << 20) {
    launch.sharedBytes = static_cast<int>(values[0]);
  } else {
    throw Error(phrase("shared memory is one number of bytes, from 0 to 2^20"));
  }
}

bool matchLaunchLine(const std::string& line, std::smatch& parts) {
  constexpr std::size_t longestLine = 400;
  static const std::regex pattern(R"(\s*//\s*(block|grid|shared)\s*(?::|：)(.*))",
                                  std::regex::icase);
  return line.size() <= longestLine && line.find("//") != std::string::npos &&
         std::regex_match(line, parts, pattern);
}

}  // namespace

void checkShape(const Dim3& shape, const Dim3& limit) {
  for (const auto& [axis, value, most] :
       {std::tuple('x', shape.x, limit.x), std::tuple('y', shape.y, limit.y),
        std::tuple('z', shape.z, limit.z)}) {
    if (value < 1 || value > most)
      throw Error(phrase("%1 comes to %2, and must be from 1 to %3", axis, value,
                         formatCount(static_cast<double>(most))));
  }
}

void applyShape(const std::string& key, const std::string& text, Launch& launch) {
  constexpr std::size_t longest = 400;
  try {
    apply(launch, upperCase(key), evaluateList(listIn(text.substr(0, longest)), {}));
    checkShape(launch.grid, largestGrid);
  } catch (const Error& error) {
    throw Error(phrase("The launch's %1 cannot be “%2”: %c.", key, text).because(error.message()));
  }
}

bool mayBeLaunchLine(std::string_view comment) {
  const std::string line(comment);
  std::smatch parts;
  return matchLaunchLine(line, parts);
}

void applyLaunchLines(const std::string& source, const Variables& variables, Launch& launch) {
  std::istringstream lines(source);
  int number = 0;
  for (std::string line; std::getline(lines, line);) {
    ++number;
    std::smatch parts;
    if (!matchLaunchLine(line, parts)) continue;
    const std::string list = listIn(parts[2]);
    if (isProse(list, variables)) continue;
    try {
      apply(launch, upperCase(parts[1]), evaluateList(list, variables));
    } catch (const Error& error) {
      throw Error(phrase("Line %1 sets the launch's %2, but %c.", number, parts[1].str())
                      .because(error.message()));
    }
  }
}

}  // namespace roofline
