#include <algorithm>
#include <map>
#include <sstream>

#include "app/analysis/program_text.h"
#include "app/base/format.h"
#include "app/base/size_text.h"
#include "app/lessons/view/labels.h"

namespace roofline::view {
namespace {

std::string shortHash(const Result& result) {
  return result.sourceHash.substr(0, 4);
}

// The name that the user gave it, or none.
std::string givenName(const Scene& scene, const Result& result) {
  const std::string name = scene.store->markOf(result).name;
  return name.empty() && scene.cardOf(result).device.entered ? result.settings.kernel : name;
}

std::string kernelLabel(const Result& result, Wording words) {
  std::string title = stepTitle(result.settings, words);
  if (result.subject() != Subject::Edit) return title;
  return words(phrase("%1, edit %2", title, shortHash(result)));
}

std::string stepLabelAmong(const Scene& scene, const Result& result, const Results& group,
                           Wording words) {
  const Settings& mine = result.settings;
  const std::string experiment = mine.experiment();
  Results peers = group;
  std::erase_if(peers,
                [&](const Result* other) { return other->settings.experiment() != experiment; });
  const auto varies = [&](const auto& differs) { return std::ranges::any_of(peers, differs); };
  const bool foreign =
      scene.focus() != nullptr && scene.focus()->settings.experiment() != experiment;

  std::vector<std::string> parts;
  if (foreign) parts.push_back(experimentTitle(mine, words));
  if (!foreign || peers.size() > 1) parts.push_back(kernelLabel(result, words));
  for (const auto& name : parameterNames(mine)) {
    if (varies([&](const Result* other) {
          const Params& theirs = other->settings.params;
          return theirs.contains(name) && theirs.at(name) != mine.params.at(name);
        })) {
      parts.push_back(parameterLabel(mine, name, words));
    }
  }
  if (varies([&](const Result* other) { return other->settings.dtype != mine.dtype; }))
    parts.emplace_back(nameOf(mine.dtype));
  if (varies([&](const Result* other) { return other->settings.size != mine.size; }))
    parts.push_back(formatSize(mine.size));
  if (!result.source && varies([&](const Result* other) {
        return other != &result && !other->source && other->settings == mine &&
               other->device == result.device && other->owner == result.owner;
      })) {
    parts.push_back(words(phrase("source %1", shortHash(result))));
  }
  if (std::ranges::any_of(group,
                          [&](const Result* other) { return other->device != result.device; })) {
    const Device& device = scene.cardOf(result).device;
    parts.push_back(cardTitle(device));
    if (device.recorded && result.owner.empty()) parts.push_back(words(originOf(device)));
  }
  return commaList(parts, words);
}

// A program kernel's arguments that are numbers, such as "n = 1024".
std::vector<std::string> numbersOf(const Result& result) {
  std::vector<std::string> numbers;
  std::istringstream list(result.inProgram.value_or(InProgram{}).numbers);
  for (std::string number; std::getline(list >> std::ws, number, ',');) numbers.push_back(number);
  return numbers;
}

// Its parameters' types, cut between two UTF-8 characters if they are long.
std::string shortSignature(const std::string& kernel) {
  std::string types = '(' + join(parameterTypes(kernel), ", ");
  int room = 40;
  types.erase(
      std::ranges::find_if(types, [&](char byte) { return (byte & 0xC0) != 0x80 && --room < 0; }),
      types.end());
  return types + ')';
}

std::string programLabelAmong(const Scene& scene, const Result& result, const Results& namesakes,
                              bool withShape, Wording words) {
  const Settings& mine = result.settings;
  const auto varies = [&](const auto& of) {
    return std::ranges::any_of(namesakes,
                               [&](const Result* other) { return of(*other) != of(result); });
  };

  std::vector parts{stepTitle(mine, words)};
  if (varies([](const Result& each) { return each.settings.kernel; }))
    parts.front() += shortSignature(mine.kernel);
  for (const std::string key : {"grid", "block", "shared"}) {
    const auto valueOf = [&](const Result& each) {
      return each.settings.params.contains(key) ? each.settings.params.at(key) : "";
    };
    if (!valueOf(result).empty() && (withShape || varies(valueOf)))
      parts.push_back(key + ' ' + valueOf(result));
  }
  const std::size_t beforeNumbers = parts.size();
  for (const std::string& number : numbersOf(result)) {
    if (varies([&](const Result& each) { return std::ranges::count(numbersOf(each), number) > 0; }))
      parts.push_back(number);
  }
  if (result.inProgram && result.inProgram->unlike) {
    parts.push_back(words(phrase("other launches")));
  } else if (parts.size() == beforeNumbers && mine.params.contains("group")) {
    parts.push_back(words(phrase("group %1", mine.params.at("group"))));
  }
  if (result.inProgram && result.inProgram->isEdit())
    parts.push_back(words(phrase("edit %1", shortHash(result))));
  const ProgramRun* run = scene.store->runOf(result);
  if (run != nullptr && scene.program != nullptr && run != scene.program &&
      run->name == scene.program->name)
    parts.push_back(words(&result == scene.previous
                              ? phrase("earlier version")
                              : phrase("version %1", run->version.substr(0, 4))));
  return commaList(parts, words);
}

}  // namespace

std::string variantLabel(const Scene& scene, const Result& result, Wording words) {
  if (std::string name = givenName(scene, result); !name.empty()) return name;
  if (result.subject() == Subject::Program) {
    Results sameKernel = scene.store->resultsOf(result.inProgram.value_or(InProgram{}).run);
    std::erase_if(sameKernel, [&](const Result* other) {
      return other->settings.kernel != result.settings.kernel;
    });
    return programLabelAmong(scene, result, sameKernel, /*withShape=*/true, words);
  }
  std::vector parts{kernelLabel(result, words)};
  for (const auto& name : parameterNames(result.settings))
    parts.push_back(parameterLabel(result.settings, name, words));
  return commaList(parts, words);
}

std::string fullLabel(const Scene& scene, const Result& result, Wording words) {
  return variantLabel(scene, result, words) + " · " + problemLabel(result.settings, words);
}

std::vector<std::string> distinctLabels(const Scene& scene, const Results& group, Wording words) {
  std::map<std::string, Results> namesakes;
  for (const Result* result : group)
    namesakes[stepTitle(result->settings, words)].push_back(result);
  std::vector<std::string> labels;
  for (const Result* result : group) {
    std::string& label = labels.emplace_back(givenName(scene, *result));
    if (!label.empty()) continue;
    label = result->subject() == Subject::Program
                ? programLabelAmong(scene, *result, namesakes[stepTitle(result->settings, words)],
                                    /*withShape=*/false, words)
                : stepLabelAmong(scene, *result, group, words);
  }
  return labels;
}

}  // namespace roofline::view
