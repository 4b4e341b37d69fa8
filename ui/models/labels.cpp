#include "ui/models/labels.h"

#include <algorithm>
#include <map>

#include "app/analysis/program_text.h"
#include "app/base/format.h"
#include "app/base/size_text.h"
#include "app/catalog/catalog.h"
#include "ui/models/program_labels.h"

namespace roofline::ui {
namespace {

QString commaList(const QStringList& parts) {
  return parts.join(say(", "));
}

// In the order that the controls have.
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

QString shortHash(const Result& result) {
  return qs(result.sourceHash.substr(0, 4));
}

QString kernelLabel(const Result& result) {
  const QString title = stepTitle(result.settings);
  return result.subject() == Subject::Edit ? say("%1, edit %2", title, shortHash(result)) : title;
}

QString distinctLabel(const Scene& scene, const Result& result,
                      const std::vector<const Result*>& group) {
  const Settings& mine = result.settings;
  const std::string experiment = mine.experiment();
  std::vector<const Result*> peers;
  std::ranges::copy_if(group, std::back_inserter(peers), [&](const Result* other) {
    return other->settings.experiment() == experiment;
  });
  const auto varies = [&](const auto& differs) { return std::ranges::any_of(peers, differs); };
  const bool foreign =
      scene.focus() != nullptr && scene.focus()->settings.experiment() != experiment;

  QStringList parts;
  if (foreign) parts << experimentTitle(mine);
  if (!foreign || peers.size() > 1) parts << kernelLabel(result);
  for (const auto& name : parameterNames(mine)) {
    if (varies([&](const Result* other) {
          const Params& theirs = other->settings.params;
          return theirs.contains(name) && theirs.at(name) != mine.params.at(name);
        })) {
      parts << parameterLabel(mine, name);
    }
  }
  if (varies([&](const Result* other) { return other->settings.dtype != mine.dtype; }))
    parts << qs(nameOf(mine.dtype));
  if (varies([&](const Result* other) { return other->settings.size != mine.size; }))
    parts << qs(formatSize(mine.size));
  if (!result.source && varies([&](const Result* other) {
        return other != &result && !other->source && other->settings == mine &&
               other->device == result.device && other->owner == result.owner;
      })) {
    parts << say("source %1", shortHash(result));
  }
  if (std::ranges::any_of(group,
                          [&](const Result* other) { return other->device != result.device; })) {
    const Device& device = scene.cardOf(result).device;
    parts << cardTitle(device);
    if (device.recorded && result.owner.empty()) parts << originTitle(scene, result);
  }
  return commaList(parts);
}

// The name that the user gave it, or none.
QString givenName(const Scene& scene, const Result& result) {
  const std::string name = scene.store->markOf(result).name;
  return qs(name.empty() && scene.cardOf(result).device.entered ? result.settings.kernel : name);
}

QString originOf(const std::string& owner, const Device& device) {
  const bool recorded = device.recorded;
  if (owner.empty() && device.entered) return say("entered");
  if (owner.empty()) return recorded ? say("recorded") : say("measured");
  constexpr int longest = 48;
  QString name = qs(owner).simplified();
  if (name.size() > longest) name = name.left(longest / 2) + "…" + name.right(longest / 2);
  if (device.entered) return say("entered, from %1", name);
  return recorded ? say("recorded, from %1", name) : say("from %1", name);
}

}  // namespace

QString experimentTitle(const Settings& settings) {
  if (!settings.program.empty()) return qs(settings.program);
  const Experiment* experiment = findExperiment(settings.experiment());
  return experiment != nullptr ? words(experiment->title) : qs(settings.experiment());
}

QString stepTitle(const Settings& settings) {
  if (!settings.program.empty()) return qs(shortKernelName(settings.kernel));
  const Step* step = findStep(settings.kernel);
  return step != nullptr ? words(step->title) : qs(settings.step());
}

QString controlTitle(const Settings& settings, const std::string& control) {
  if (control == "dtype") return say("Data type");
  if (control == "size") return say("Size");
  if (control == "kernel") return say("Kernel");
  if (control == "tile and padding") return say("Tile and padding");
  const Step* step = findStep(settings.kernel);
  const Parameter* parameter = step != nullptr ? step->parameter(control) : nullptr;
  return parameter != nullptr ? words(parameter->label) : qs(control);
}

QString choiceTitle(const Choice& choice) {
  return choice.title.empty() ? qs(choice.name) : words(choice.title);
}

QString choiceTitle(const Settings& settings, const std::string& parameterName) {
  const std::string& value = settings.params.at(parameterName);
  const Step* step = findStep(settings.kernel);
  const Parameter* parameter = step != nullptr ? step->parameter(parameterName) : nullptr;
  const Choice* choice = parameter != nullptr ? parameter->choice(value) : nullptr;
  return choice != nullptr ? choiceTitle(*choice) : qs(value);
}

QString parameterLabel(const Settings& settings, const std::string& name) {
  const QString choice = choiceTitle(settings, name);
  const std::string& value = settings.params.at(name);
  if (name == "tile") return say("tile %1", choice);
  if (name == "padding" && (value == "off" || value == "on"))
    return value == "on" ? say("padding on") : say("padding off");
  if (name == "padding" && (value == "a" || value == "b"))
    return say("padding %1 only", upperCase(value));
  const QString title = controlTitle(settings, name);
  return say("%1 %2", title.left(1).toLower() + title.mid(1), choice);
}

QString statusTitle(const Scene& scene, const Result& result) {
  if (result.measurement && result.check != CheckStatus::Passed) return say("Not checked");
  if (result.measurement && result.subject() == Subject::Program)
    return say("Same output as the original");
  if (result.measurement && !result.verified())
    return scene.checking.contains(result.id) ? say("Still being checked")
                                              : say("Only values checked");
  if (result.hazards && !result.hazards->found.empty()) return say("Hazard found");
  static const std::array titles{
      phrase("Verified"), phrase("Refused"),   phrase("Compile error"), phrase("Wrong result"),
      phrase("Fault"),    phrase("Timed out"), phrase("Stopped"),       phrase("Time only")};
  return words(titles.at(static_cast<std::size_t>(result.status)));
}

QString phaseTitle(Phase phase) {
  static const std::array titles{phrase("Starting the GPU…"),
                                 phrase("Compiling…"),
                                 phrase("Preparing the data…"),
                                 phrase("Checking the result…"),
                                 phrase("Timing…"),
                                 phrase("Profiling…"),
                                 phrase("Running the program…"),
                                 phrase("Running it again, to capture its launches…")};
  return words(titles.at(static_cast<std::size_t>(phase)));
}

QString checkNote(const Scene& scene, const Result& result) {
  if (!result.measurement || result.verified()) return {};
  return scene.checking.contains(result.id) && result.subject() == Subject::Edit
             ? say("The values are right. The check for races and stray accesses is still running.")
             : words(describeUnverified(result));
}

QString originTitle(const Scene& scene, const Result& result) {
  return originOf(result.owner, scene.cardOf(result).device);
}

QString originTitle(const Device& device) {
  return originOf(device.owner, device);
}

QString cardTitle(const Device& device) {
  return qs(device.name).remove("NVIDIA ").remove("GeForce ");
}

QString problemLabel(const Settings& settings) {
  if (!settings.program.empty()) return experimentTitle(settings);
  return commaList(
      {experimentTitle(settings), qs(nameOf(settings.dtype)), qs(formatSize(settings.size))});
}

QString variantLabel(const Scene& scene, const Result& result) {
  if (QString name = givenName(scene, result); !name.isEmpty()) return name;
  if (result.subject() == Subject::Program) return fullKernelLabel(scene, result);
  QStringList parts{kernelLabel(result)};
  for (const auto& name : parameterNames(result.settings))
    parts << parameterLabel(result.settings, name);
  return commaList(parts);
}

QString fullLabel(const Scene& scene, const Result& result) {
  return variantLabel(scene, result) + " · " + problemLabel(result.settings);
}

QStringList distinctLabels(const Scene& scene, const std::vector<const Result*>& group) {
  const bool mixedOwners = std::ranges::any_of(
      group, [&](const Result* other) { return other->owner != group.front()->owner; });
  std::map<QString, std::vector<const Result*>> namesakes;
  for (const Result* result : group) namesakes[stepTitle(result->settings)].push_back(result);
  QStringList labels;
  for (const Result* result : group) {
    QStringList parts{givenName(scene, *result)};
    if (parts.front().isEmpty()) {
      parts.front() =
          result->subject() == Subject::Program
              ? distinctKernelLabel(scene, *result, namesakes[stepTitle(result->settings)])
              : distinctLabel(scene, *result, group);
    }
    if (!result->owner.empty() && mixedOwners) parts << originOf(result->owner, {});
    labels << commaList(parts);
    if (scene.checking.contains(result->id) && !result->inProgram)
      labels.back() = say("%1 (checking)", labels.back());
  }
  return labels;
}

QString changeLabel(const Scene& scene, const Result& before, const Result& after) {
  const Settings& was = before.settings;
  const Settings& is = after.settings;
  if (was.kernel != is.kernel || before.source != after.source || before.owner != after.owner ||
      after.inProgram) {
    const QStringList labels = distinctLabels(scene, {&before, &after});
    return labels.join(" → ");
  }
  QStringList changes;
  for (const auto& name : parameterNames(was)) {
    if (is.params.contains(name) && is.params.at(name) != was.params.at(name)) {
      const QString from = parameterLabel(was, name);
      QString to = parameterLabel(is, name);
      // The control is named once.
      const QString common = from.left(std::ranges::mismatch(from, to).in1 - from.begin());
      to.remove(0, common.lastIndexOf(' ') + 1);
      changes << from + " → " + to;
    }
  }
  return changes.isEmpty() ? say("same settings") : commaList(changes);
}

bool ratedInBytes(const Scene& scene, const Result& result) {
  return roofline::ratedInBytes(result.measurement.value(), scene.cardOf(result),
                                result.settings.dtype);
}

QString rateLabel(const Scene& scene, const Result& result, bool other) {
  const Measurement& measured = result.measurement.value();
  if (other && measured.flops() == 0) return {};
  return qs(ratedInBytes(scene, result) == other ? formatNumber(measured.gflops()) + " GFLOPS"
                                                 : formatNumber(measured.gbps()) + " GB/s");
}

QString roofFractionLabel(const RoofFraction& ofRoof) {
  const QString roof = words(resourceName(ofRoof.roof.resource));
  const std::string share = formatPercent(ofRoof.fraction);
  return ofRoof.roof.measured ? say("%1 of the measured %2 roof", share, roof)
                              : say("%1 of the %2 roof", share, roof);
}

QStringList flagsOf(const Measurement& measured, const Card& card) {
  QStringList flags;
  if (measured.gpuBusy) flags << say("GPU busy");
  if (isThrottled(measured, card.device)) flags << say("throttled");
  if (nearLaunchFloor(measured, card)) {
    flags << say("near launch floor");
  } else if (fitsInL2(measured, card.device)) {
    flags << say("fits in L2");
  } else if (outputFitsInL2(measured, card.device)) {
    flags << say("output fits in L2");
  }
  return flags;
}

QString tooltipOf(const Scene& scene, const Result& result) {
  const Card& card = scene.cardOf(result);
  QStringList lines{
      fullLabel(scene, result),
      qs(card.device.name) + " · " + originTitle(scene, result) + ' ' + qs(result.date)};
  if (result.inProgram)
    lines << qs(result.settings.kernel).left(200) << qs(result.inProgram->numbers)
          << programNotes(scene, result);
  lines.removeAll({});
  if (!result.measurement) return lines.join('\n') + '\n' + words(result.message);
  const Measurement& measured = *result.measurement;
  lines << qs(formatTime(measured.time.median)) + " · " + rateLabel(scene, result);
  const auto bytes = bytesCounted(measured, scene.options.traffic);
  if (bytes && measured.gflops() > 0)
    lines << say("Intensity %1 FLOP/byte", formatNumber(measured.flops() / *bytes));
  if (const auto ofRoof = roofFractionOf(measured, card, scene.options.traffic))
    lines << roofFractionLabel(*ofRoof);
  if (!result.verified()) lines << checkNote(scene, result);
  if (!measured.launches.empty()) lines << words(describeLaunchTimes(measured));
  for (const auto& caveat : caveatsOf(measured, card)) lines << words(caveat);
  return lines.join('\n');
}

}  // namespace roofline::ui
