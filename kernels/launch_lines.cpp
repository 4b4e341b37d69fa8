#include "kernels/launch_lines.h"

#include <algorithm>
#include <limits>
#include <regex>
#include <sstream>

#include "app/core/expression.h"
#include "app/core/format.h"
#include "kernels/catalog.h"
#include "kernels/source_outline.h"

namespace roofline {
namespace {

Variables variablesFor(const Settings& settings, const Device& device, const std::string& source) {
  Variables variables{{"BYTES", bytesOf(settings.dtype)}, {"SMS", device.smCount}};
  const auto& extents = experimentNamed(settings.experiment()).extents;
  for (std::size_t i = 0; i < extents.size(); ++i) variables[extents[i]] = settings.size.at(i);
  for (const auto& parameter : stepNamed(settings.kernel).parameters) {
    const std::string& value = settings.params.at(parameter.name);
    if (parameter.numeric()) variables[upperCase(parameter.name)] = std::stoi(value);
    if (parameter.name != "shape") continue;
    variables["ROWS"] = std::stoi(value);
    variables["COLS"] = std::stoi(value.substr(value.find('x') + 1));
  }
  // What the source calls TILE is the tile that it is written for; only the size is not its own.
  for (const auto& [name, value] : outlineOf(source).constants) {
    if (std::ranges::count(extents, name) == 0) variables[name] = value;
  }
  return variables;
}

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

Extent extentOf(std::vector<std::int64_t> values, const Extent& limit) {
  if (values.size() > 3) throw Refusal(phrase("a shape has at most three numbers"));
  values.resize(3, 1);
  const std::array limits{limit.x, limit.y, limit.z};
  for (std::size_t i = 0; i < limits.size(); ++i) {
    if (values[i] < 1 || values[i] > limits.at(i)) {
      throw Refusal(phrase("%1 comes to %2, and must be from 1 to %3", "xyz"[i], values[i],
                           formatCount(static_cast<double>(limits.at(i)))));
    }
  }
  return {values[0], values[1], values[2]};
}

void apply(Plan& plan, const std::string& key, const std::vector<std::int64_t>& values) {
  constexpr std::int64_t longestRow = std::numeric_limits<int>::max();
  if (key == "BLOCK") {
    plan.block = extentOf(values, {1024, 1024, 64});
  } else if (key == "GRID" && values.size() == 2) {
    const Extent flat = extentOf(values, {longestRow, longestRow, 1});
    plan.grid = gridOf(flat.x, flat.y);
  } else if (key == "GRID") {
    plan.grid = extentOf(values, {longestRow, 65535, 65535});
  } else if (values.size() == 1 && values[0] >= 0 && values[0] <= 1 << 20) {
    plan.sharedBytes = static_cast<int>(values[0]);
  } else {
    throw Refusal(phrase("shared memory is one number of bytes, from 0 to 2^20"));
  }
}

std::string formatExtent(const Extent& extent) {
  std::string text = std::to_string(extent.x);
  if (extent.y * extent.z > 1) text += fmt::format(" × {}", extent.y);
  return extent.z > 1 ? text + fmt::format(" × {}", extent.z) : text;
}

}  // namespace

Plan makeEditedPlan(const Settings& settings, const Device& device, const std::string& source) {
  Plan plan = makePlan(settings, device);
  plan.requestedBytes.reset();  // The step's formula says nothing about other code.
  if (plan.passes > 1) {
    throw Refusal(
        phrase("No check can show that an edited kernel repeats its work %1 times, so its "
               "time for one pass is not known. Time it as launches.",
               plan.passes));
  }

  constexpr std::size_t longestLine = 400;
  static const std::regex launchLine(R"(\s*//\s*(block|grid|shared)\s*(?::|：)(.*))",
                                     std::regex::icase);
  const Variables variables = variablesFor(settings, device, source);
  std::istringstream lines(source);
  int number = 0;
  for (std::string line; std::getline(lines, line);) {
    ++number;
    std::smatch parts;
    if (line.size() > longestLine || !std::regex_match(line, parts, launchLine)) continue;
    const std::string list = listIn(parts[2]);
    if (isProse(list, variables)) continue;
    try {
      apply(plan, upperCase(parts[1]), evaluateList(list, variables));
    } catch (const Refusal& error) {
      throw Refusal(phrase("Line %1 sets the launch's %2, but %c.", number, parts[1].str())
                        .because(error.message()));
    }
  }
  if (const auto& planEdit = experimentNamed(settings.experiment()).planEdit)
    planEdit(plan, settings, device);
  return plan;
}

Message describeLaunch(const Plan& plan) {
  Message shape = phrase("It was launched with %1 threads per block and a grid of %2 blocks.",
                         formatExtent(plan.block), formatExtent(plan.grid));
  if (plan.sharedBytes == 0) return shape;
  return sentences(
      {shape, phrase("Each block had %1 bytes of dynamic shared memory.", plan.sharedBytes)});
}

}  // namespace roofline
