#include "app/lessons/view/labels.h"

#include <algorithm>

#include "app/analysis/program_text.h"
#include "app/base/format.h"
#include "app/base/size_text.h"
#include "app/catalog/catalog.h"

namespace roofline::view {
namespace {

const Parameter* parameterOf(const Settings& settings, const std::string& name) {
  const Step* step = findStep(settings.kernel);
  return step != nullptr ? step->parameter(name) : nullptr;
}

Message describeChosen(const std::string& name, const std::string& value) {
  if (name == "shape") return phrase("block tile %1", value);
  if (name == "splits")
    return value == "1" ? phrase("K not split") : phrase("K in %1 splits", value);
  if (name == "edges")
    return value == "padded" ? phrase("ragged rows padded") : phrase("ragged rows read in place");
  return phrase("%1 %2", name, value);
}

}  // namespace

std::string commaList(const std::vector<std::string>& parts, Wording words) {
  return join(parts, words(phrase(", ")));
}

std::string experimentTitle(const Settings& settings, Wording words) {
  if (!settings.program.empty()) return settings.program;
  const Experiment* experiment = findExperiment(settings.experiment());
  return experiment != nullptr ? words(experiment->title) : settings.experiment();
}

std::string stepTitle(const Settings& settings, Wording words) {
  if (!settings.program.empty()) return shortKernelName(settings.kernel);
  const Step* step = findStep(settings.kernel);
  return step != nullptr ? words(step->title) : settings.step();
}

std::string controlTitle(const Settings& settings, const std::string& control, Wording words) {
  if (control == "dtype") return words(phrase("Data type"));
  if (control == "size") return words(phrase("Size"));
  if (control == "kernel") return words(phrase("Kernel"));
  if (control == "tile and padding") return words(phrase("Tile and padding"));
  const Parameter* parameter = parameterOf(settings, control);
  return parameter != nullptr ? words(parameter->label) : control;
}

std::string choiceTitle(const Choice& choice, Wording words) {
  return choice.title.empty() ? choice.name : words(choice.title);
}

std::string choiceTitle(const Settings& settings, const std::string& parameterName, Wording words) {
  const std::string& value = settings.params.at(parameterName);
  const Parameter* parameter = parameterOf(settings, parameterName);
  const Choice* choice = parameter != nullptr ? parameter->choice(value) : nullptr;
  return choice != nullptr ? choiceTitle(*choice, words) : value;
}

std::vector<std::string> parameterNames(const Settings& settings) {
  std::vector<std::string> names;
  if (const Step* step = findStep(settings.kernel)) {
    for (const auto& parameter : step->parameters) {
      if (settings.params.contains(parameter.name)) names.push_back(parameter.name);
    }
  }
  for (const auto& entry : settings.params) {
    if (std::ranges::count(names, entry.first) == 0) names.push_back(entry.first);
  }
  return names;
}

std::string parameterLabel(const Settings& settings, const std::string& name, Wording words) {
  std::string choice = choiceTitle(settings, name, words);
  const std::string& value = settings.params.at(name);
  if (value == "auto") return words(phrase("by rule"));
  if (name == "splits") return words(describeChosen(name, value));
  if (name == "edges") return choice;
  if (name == "tile") return words(phrase("tile %1", choice));
  if (name == "padding" && (value == "off" || value == "on"))
    return words(value == "on" ? phrase("padding on") : phrase("padding off"));
  if (name == "padding" && (value == "a" || value == "b"))
    return words(phrase("padding %1 only", upperCase(value)));
  std::string title = controlTitle(settings, name, words);
  if (title[0] >= 'A' && title[0] <= 'Z') title[0] += 'a' - 'A';
  return words(phrase("%1 %2", title, choice));
}

std::string chosenList(const Result& result, Wording words) {
  std::vector<std::string> parts;
  for (const auto& [name, value] : result.chosen)
    parts.insert(name == "shape" ? parts.begin() : parts.end(), words(describeChosen(name, value)));
  return commaList(parts, words);
}

std::string chosenLabel(const Result& result, Wording words) {
  return result.chosen.empty() ? ""
                               : words(phrase("Chosen by rule: %1", chosenList(result, words)));
}

std::string problemLabel(const Settings& settings, Wording words) {
  if (!settings.program.empty()) return settings.program;
  return commaList(
      {experimentTitle(settings, words), nameOf(settings.dtype), formatSize(settings.size)}, words);
}

std::string cardTitle(const Device& device) {
  std::string name = device.name;
  for (const std::string_view brand : {"NVIDIA ", "GeForce "}) {
    while (name.find(brand) != std::string::npos) name.erase(name.find(brand), brand.size());
  }
  return name;
}

Message originOf(const Device& device) {
  if (device.entered) return phrase("entered");
  return device.recorded ? phrase("recorded") : phrase("measured");
}

std::string stampLine(const Device& device, const std::string& origin, const std::string& date) {
  std::vector parts{device.name, date.empty() ? origin : origin + ' ' + date};
  if (!device.cudaVersion.empty()) parts.push_back("CUDA " + device.cudaVersion);
  return join(parts, " · ");
}

bool ratedInBytes(const Scene& scene, const Result& result) {
  return roofline::ratedInBytes(result.measurement.value(), scene.cardOf(result),
                                result.settings.dtype);
}

std::string rateLabel(const Scene& scene, const Result& result, bool other) {
  const Measurement& measured = result.measurement.value();
  if (other && measured.flops() == 0) return {};
  return ratedInBytes(scene, result) == other ? formatNumber(measured.gflops()) + " GFLOPS"
                                              : formatNumber(measured.gbps()) + " GB/s";
}

std::string roofFractionLabel(const RoofFraction& ofRoof, Wording words) {
  const std::string roof = words(roofName(ofRoof.roof));
  const std::string share = formatPercent(ofRoof.fraction);
  return words(ofRoof.roof.measured ? phrase("%1 of the measured %2 roof", share, roof)
                                    : phrase("%1 of the %2 roof", share, roof));
}

std::vector<std::string> flagsOf(const Measurement& measured, const Card& card, Wording words) {
  std::vector<std::string> flags;
  if (measured.gpuBusy) flags.push_back(words(phrase("GPU busy")));
  if (isThrottled(measured, card.device)) flags.push_back(words(phrase("throttled")));
  if (nearLaunchFloor(measured, card)) {
    flags.push_back(words(phrase("near launch floor")));
  } else if (fitsInL2(measured, card.device)) {
    flags.push_back(words(phrase("fits in L2")));
  } else if (outputFitsInL2(measured, card.device)) {
    flags.push_back(words(phrase("output fits in L2")));
  }
  return flags;
}

std::string occupancyText(const Occupancy& occupancy, Wording words) {
  std::string text =
      words(phrase("%1 threads per block, %2 registers per thread, %3 of shared memory per block. "
                   "Blocks that fit on an SM: %4.",
                   occupancy.blockThreads, occupancy.registers,
                   formatBinaryBytes(occupancy.sharedBytes), occupancy.blocksPerSm));
  if (occupancy.byThreads > 0) {
    const auto allowed = [](int blocks) { return blocks > 0 ? std::to_string(blocks) : "∞"; };
    text +=
        ' ' + words(phrase("Threads allow %1, registers %2, shared memory %3 and the block cap %4.",
                           allowed(occupancy.byThreads), allowed(occupancy.byRegisters),
                           allowed(occupancy.byShared), allowed(occupancy.byBlockCap)));
  }
  if (occupancy.localBytes > 0)
    text +=
        ' ' + words(phrase("Each thread keeps %1 bytes in local memory.", occupancy.localBytes));
  return text;
}

}  // namespace roofline::view
