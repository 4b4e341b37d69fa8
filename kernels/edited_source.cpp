#include "kernels/edited_source.h"

#include <algorithm>
#include <cctype>
#include <limits>
#include <regex>
#include <sstream>

#include "app/core/expression.h"
#include "app/core/format.h"
#include "kernels/catalog.h"

namespace roofline {
namespace {

Variables variablesFor(const Settings& settings, const Device& device) {
  Variables variables{{"BYTES", bytesOf(settings.dtype)}, {"SMS", device.smCount}};
  const auto& extents = experimentNamed(settings.experiment()).extents;
  for (std::size_t i = 0; i < extents.size(); ++i) variables[extents[i]] = settings.size.at(i);
  for (const auto& parameter : stepNamed(settings.kernel).parameters) {
    if (!parameter.numeric()) continue;
    std::string name = parameter.name;
    for (char& c : name) c = static_cast<char>(std::toupper(c));
    variables[name] = settings.number(parameter.name);
  }
  return variables;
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
  if (key == "block") {
    plan.block = extentOf(values, {1024, 1024, 64});
  } else if (key == "grid" && values.size() == 2) {
    const Extent flat = extentOf(values, {longestRow, longestRow, 1});
    plan.grid = gridOf(flat.x, flat.y);
  } else if (key == "grid") {
    plan.grid = extentOf(values, {longestRow, 65535, 65535});
  } else if (values.size() == 1 && values[0] >= 0 && values[0] <= 1 << 20) {
    plan.sharedBytes = static_cast<int>(values[0]);
  } else {
    throw Refusal(phrase("shared memory is one number of bytes, from 0 to 2^20"));
  }
}

}  // namespace

SourceFile editedSource(const std::string& kernel, const std::string& text) {
  if (stepNamed(kernel).runner != Runner::Nvrtc) {
    throw Refusal(
        phrase("%1 is not a CUDA kernel that can be replaced. Choose another step.", kernel));
  }
  if (text.size() > maxSourceBytes)
    throw Refusal(phrase("The source is past the limit of 256 KiB."));
  if (text.find('\0') != std::string::npos) {
    throw Refusal(phrase("The source is not UTF-8 text; it may be UTF-16. Save it as UTF-8."));
  }
  static const std::regex invisible("\xEF\xBB\xBF|\u200B|\r(?=\n)");
  static const std::regex oddSpace("\u00A0|\u3000|\u202F|\u2002|\u2003");
  return {"edited.cu", std::regex_replace(std::regex_replace(text, invisible, ""), oddSpace, " ")};
}

std::string copyForEditing(const std::string& kernel) {
  const std::string starter = starterFor(kernel);
  const auto shape = starter.find("// block:");
  std::string example = starter.substr(shape, starter.find("#include") - shape) + "// shared: 0\n";
  example = std::regex_replace(example, std::regex("// (.*)"), "//   // $1");
  return "// To change the launch, drop a first // below and edit:\n" + example + "\n" +
         sourceOf(kernel).text;
}

std::string starterFor(const std::string& kernel) {
  return std::string(embeddedSources().at(Settings{.kernel = kernel}.experiment() + "/starter.cu"));
}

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
  static const std::regex launchLine(R"(\s*//\s*(block|grid|shared)\s*(?::|：)(.*))");
  std::istringstream lines(source);
  int number = 0;
  for (std::string line; std::getline(lines, line);) {
    ++number;
    std::smatch parts;
    if (line.size() > longestLine || !std::regex_match(line, parts, launchLine)) continue;
    try {
      apply(plan, parts[1], evaluateList(parts[2], variablesFor(settings, device)));
    } catch (const Refusal& error) {
      throw Refusal(phrase("Line %1 sets the launch's %2, but %c.", number, parts[1].str())
                        .because(error.message()));
    }
  }
  return plan;
}

}  // namespace roofline
