#include <algorithm>
#include <cctype>
#include <sstream>

#include "app/analysis/device_facts.h"
#include "app/analysis/program_text.h"
#include "app/base/format.h"
#include "app/base/text_file.h"
#include "app/catalog/catalog.h"
#include "app/engine/cli/show_parts.h"
#include "app/records/results_file.h"

namespace roofline::show {
namespace {

std::map<std::string, std::string>& translations() {
  static std::map<std::string, std::string> byPattern;
  return byPattern;
}

std::string replaceAll(std::string text, std::string_view from, std::string_view to) {
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
    text.replace(at, from.size(), to);
  return text;
}

// The XML text between two marks, or empty.
std::string textBetween(std::string_view xml, std::string_view open, std::string_view close) {
  const auto start = xml.find(open);
  if (start == std::string_view::npos) return {};
  xml.remove_prefix(start + open.size());
  std::string text(xml.substr(0, xml.find(close)));
  for (const auto& [entity, character] :
       {std::pair("&quot;", "\""), {"&apos;", "'"}, {"&lt;", "<"}, {"&gt;", ">"}, {"&amp;", "&"}})
    text = replaceAll(text, entity, character);
  return text;
}

std::string parameterLabel(const Settings& settings, const std::string& name) {
  const std::string& value = settings.params.at(name);
  if (name == "tile") return say("tile %1", value);
  if (name == "padding" && (value == "a" || value == "b"))
    return say("padding %1 only", upperCase(value));
  if (name == "padding" && (value == "off" || value == "on"))
    return value == "on" ? say("padding on") : say("padding off");
  const Step* step = findStep(settings.kernel);
  const Parameter* parameter = step != nullptr ? step->parameter(name) : nullptr;
  if (parameter == nullptr) return name + ' ' + value;
  std::string title = words(parameter->label);
  title.front() = static_cast<char>(std::tolower(static_cast<unsigned char>(title.front())));
  const Choice* choice = parameter->choice(value);
  return say("%1 %2", title,
             choice != nullptr && !choice->title.empty() ? words(choice->title) : value);
}

std::string stepTitle(const Settings& settings) {
  if (!settings.program.empty()) return shortKernelName(settings.kernel);
  const Step* step = findStep(settings.kernel);
  return step != nullptr ? words(step->title) : settings.step();
}

// A program kernel's arguments that are numbers, such as "n = 1024".
std::vector<std::string> numbersOf(const Result& result) {
  std::vector<std::string> numbers;
  std::istringstream text(result.inProgram.value_or(InProgram{}).numbers);
  for (std::string number; std::getline(text >> std::ws, number, ',');) numbers.push_back(number);
  return numbers;
}

// What tells the result apart from others of the same name.
void addDifferences(std::vector<std::string>& parts, const Result& result, Results namesakes) {
  const Settings& mine = result.settings;
  std::erase_if(namesakes,
                [&](const Result* other) { return stepTitle(other->settings) != stepTitle(mine); });
  const auto varies = [&](const auto& of) {
    return std::ranges::any_of(namesakes,
                               [&](const Result* other) { return of(*other) != of(result); });
  };
  if (result.inProgram && varies([](const Result& each) { return each.settings.kernel; }))
    parts.back() += '(' + join(parameterTypes(mine.kernel), ", ") + ')';
  for (const auto& entry : mine.params) {
    const auto valueOf = [&](const Result& each) {
      const auto found = each.settings.params.find(entry.first);
      return found != each.settings.params.end() ? found->second : "";
    };
    if (entry.first != "group" && varies(valueOf))
      parts.push_back(parameterLabel(mine, entry.first));
  }
  if (varies([](const Result& each) { return each.settings.dtype; }))
    parts.emplace_back(nameOf(mine.dtype));
  if (varies([](const Result& each) { return each.settings.size; }))
    parts.push_back(formatSize(mine.size));
  const std::size_t beforeNumbers = parts.size();
  for (const std::string& number : numbersOf(result)) {
    if (varies([&](const Result& each) { return std::ranges::count(numbersOf(each), number); }))
      parts.push_back(number);
  }
  if (result.inProgram && result.inProgram->unlike) {
    parts.push_back(say("other launches"));
  } else if (parts.size() == beforeNumbers && mine.params.contains("group")) {
    parts.push_back(say("group %1", mine.params.at("group")));
  }
}

}  // namespace

void loadTranslations(const std::string& path) {
  const std::string xml = readText(path, maxFileBytes);
  constexpr std::string_view open = "<message id=\"";
  for (auto at = xml.find(open); at != std::string::npos; at = xml.find(open, at + 1)) {
    const auto entry = std::string_view(xml).substr(at, xml.find("</message>", at) - at);
    // Qt takes a pattern with arguments for one that has a plural.
    std::string text = textBetween(entry, "<numerusform>", "<");
    if (text.empty() && entry.find("numerus=") == std::string_view::npos)
      text = textBetween(entry, "<translation>", "<");
    if (!text.empty()) translations()[textBetween(entry, open, "\"")] = std::move(text);
  }
  if (translations().empty()) throw Error(phrase("%1 holds no translations.", path));
}

std::string words(const Message& message) {
  return message.text([](const std::string& pattern) {
    const auto found = translations().find(pattern);
    return found != translations().end() ? found->second : pattern;
  });
}

std::string words(const LessonText& text) {
  return translations().empty() || text.chinese.empty() ? text.english : text.chinese;
}

std::string cardTitle(const Device& device) {
  return replaceAll(replaceAll(device.name, "NVIDIA ", ""), "GeForce ", "");
}

std::string originOf(const Device& device) {
  if (device.entered) return say("entered");
  return device.recorded ? say("recorded") : say("measured");
}

std::string experimentTitle(const Settings& settings) {
  if (!settings.program.empty()) return settings.program;
  const Experiment* experiment = findExperiment(settings.experiment());
  return experiment != nullptr ? words(experiment->title) : settings.experiment();
}

std::string problemLabel(const Settings& settings) {
  if (!settings.program.empty()) return settings.program;
  return join({experimentTitle(settings), nameOf(settings.dtype), formatSize(settings.size)},
              say(", "));
}

std::string labelOf(const Section& section, const Result& result) {
  std::vector<std::string> parts;
  if (std::ranges::any_of(section.results, [&](const Result* other) {
        return other->settings.experiment() != result.settings.experiment();
      }))
    parts.push_back(experimentTitle(result.settings));
  parts.push_back(stepTitle(result.settings));
  addDifferences(parts, result, section.results);

  if (result.inProgram ? result.inProgram->isEdit() : result.source.has_value())
    parts.push_back(say("edit %1", result.sourceHash.substr(0, 4)));
  return join(parts, say(", "));
}

std::string settingsLabel(const Settings& settings) {
  std::vector parts{problemLabel(settings)};
  for (const auto& entry : settings.params) parts.push_back(parameterLabel(settings, entry.first));
  return join(parts, say(", "));
}

std::string roofLabel(const Roof& roof, const Card& card) {
  const bool derived = !roof.measured && card.device.enteredPeaks.empty();
  return fmt::format("{} {} ({})", words(resourceName(roof.resource)),
                     formatRate(roof.resource, roof.rate),
                     derived ? words(originName(Origin::Derived)) : originOf(card.device));
}

std::string roofFractionLabel(const RoofFraction& ofRoof) {
  const std::string roof = words(resourceName(ofRoof.roof.resource));
  const std::string share = formatPercent(ofRoof.fraction);
  return ofRoof.roof.measured ? say("%1 of the measured %2 roof", share, roof)
                              : say("%1 of the %2 roof", share, roof);
}

std::string markedLabel(const Section& section, const Result& result) {
  std::vector<std::string> marks;
  if (const auto& measured = result.measurement) {
    if (measured->gpuBusy) marks.push_back(say("GPU busy"));
    if (isThrottled(*measured, section.card.device)) marks.push_back(say("throttled"));
    if (nearLaunchFloor(*measured, section.card)) {
      marks.push_back(say("near launch floor"));
    } else if (fitsInL2(*measured, section.card.device)) {
      marks.push_back(say("fits in L2"));
    }
  }
  return labelOf(section, result) + (marks.empty() ? "" : " (" + join(marks, say(", ")) + ')');
}

std::string stampOf(const Section& section) {
  const Device& device = section.card.device;
  std::string date;
  for (const Result* result : section.results) date = std::max(date, result->date);
  std::vector parts{device.name, originOf(device) + (date.empty() ? "" : ' ' + date)};
  if (!device.cudaVersion.empty()) parts.push_back("CUDA " + device.cudaVersion);
  return join(parts, " · ");
}

}  // namespace roofline::show
