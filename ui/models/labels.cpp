#include "ui/models/labels.h"

#include <algorithm>

#include "app/base/format.h"
#include "app/lessons/view/accuracy.h"
#include "ui/models/program_labels.h"

namespace roofline::ui {
namespace {

QString originFor(const std::string& owner, const Device& device) {
  if (owner.empty()) return words(view::originOf(device));
  constexpr int longest = 48;
  QString name = qs(owner).simplified();
  if (name.size() > longest) name = name.left(longest / 2) + "…" + name.right(longest / 2);
  if (device.entered) return say("entered, from %1", name);
  return device.recorded ? say("recorded, from %1", name) : say("from %1", name);
}

}  // namespace

QString experimentTitle(const Settings& settings) {
  return qs(view::experimentTitle(settings, wording));
}

QString stepTitle(const Settings& settings) {
  return qs(view::stepTitle(settings, wording));
}

QString controlTitle(const Settings& settings, const std::string& control) {
  return qs(view::controlTitle(settings, control, wording));
}

QString choiceTitle(const Choice& choice) {
  return qs(view::choiceTitle(choice, wording));
}

QString choiceTitle(const Settings& settings, const std::string& parameterName) {
  return qs(view::choiceTitle(settings, parameterName, wording));
}

QString parameterLabel(const Settings& settings, const std::string& name) {
  return qs(view::parameterLabel(settings, name, wording));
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
  return originFor(result.owner, scene.cardOf(result).device);
}

QString originTitle(const Device& device) {
  return originFor(device.owner, device);
}

QString cardTitle(const Device& device) {
  return qs(view::cardTitle(device));
}

QString chosenLabel(const Result& result) {
  return qs(view::chosenLabel(result, wording));
}

QString problemLabel(const Settings& settings) {
  return qs(view::problemLabel(settings, wording));
}

QString variantLabel(const Scene& scene, const Result& result) {
  return qs(view::variantLabel(scene, result, wording));
}

QString fullLabel(const Scene& scene, const Result& result) {
  return qs(view::fullLabel(scene, result, wording));
}

QStringList distinctLabels(const Scene& scene, const std::vector<const Result*>& group) {
  const bool mixedOwners = std::ranges::any_of(
      group, [&](const Result* other) { return other->owner != group.front()->owner; });
  QStringList labels = stringList(view::distinctLabels(scene, group, wording));
  for (qsizetype i = 0; i < labels.size(); ++i) {
    const Result& result = *group[i];
    if (!result.owner.empty() && mixedOwners) labels[i] += say(", ") + originFor(result.owner, {});
    if (scene.checking.contains(result.id) && !result.inProgram)
      labels[i] = say("%1 (checking)", labels[i]);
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
  for (const auto& name : view::parameterNames(was)) {
    if (is.params.contains(name) && is.params.at(name) != was.params.at(name)) {
      const QString from = parameterLabel(was, name);
      QString to = parameterLabel(is, name);
      // The control is named once.
      const QString common = from.left(std::ranges::mismatch(from, to).in1 - from.begin());
      to.remove(0, common.lastIndexOf(' ') + 1);
      changes << from + " → " + to;
    }
  }
  return changes.isEmpty() ? say("same settings") : changes.join(say(", "));
}

QString rateLabel(const Scene& scene, const Result& result, bool other) {
  return qs(view::rateLabel(scene, result, other));
}

QString roofFractionLabel(const RoofFraction& ofRoof) {
  return qs(view::roofFractionLabel(ofRoof, wording));
}

QStringList flagsOf(const Measurement& measured, const Card& card) {
  return stringList(view::flagsOf(measured, card, wording));
}

QString tooltipOf(const Scene& scene, const Result& result) {
  const Card& card = scene.cardOf(result);
  QStringList lines{
      fullLabel(scene, result), chosenLabel(result),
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
  lines << words(describePieces(result)) << words(view::compareErrors(scene, result));
  lines.removeAll({});
  if (!result.verified()) lines << checkNote(scene, result);
  if (!measured.launches.empty()) lines << words(describeLaunchTimes(measured));
  for (const auto& caveat : caveatsOf(measured, card)) lines << words(caveat);
  return lines.join('\n');
}

}  // namespace roofline::ui
