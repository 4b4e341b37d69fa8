#pragma once

#include "app/lessons/view/labels.h"
#include "ui/models/scene.h"
#include "ui/models/words.h"

// How results and settings are named. All of it is plain text.
namespace roofline::ui {

// Those of app/lessons/view/labels.h, in the window's language.
QString experimentTitle(const Settings& settings);
QString stepTitle(const Settings& settings);
QString controlTitle(const Settings& settings, const std::string& control);
QString choiceTitle(const Choice& choice);
QString choiceTitle(const Settings& settings, const std::string& parameterName);
QString parameterLabel(const Settings& settings, const std::string& name);
QString chosenLabel(const Result& result);
QString problemLabel(const Settings& settings);
QString cardTitle(const Device& device);
QString variantLabel(const Scene& scene, const Result& result);
QString fullLabel(const Scene& scene, const Result& result);
QString rateLabel(const Scene& scene, const Result& result, bool other = false);
QString roofFractionLabel(const RoofFraction& ofRoof);
QStringList flagsOf(const Measurement& measured, const Card& card);
using view::ratedInBytes;
// These also name the file that a result came from, and say that it is still being checked.
QStringList distinctLabels(const Scene& scene, const std::vector<const Result*>& group);

// "Verified" only for a result that has passed every check.
QString statusTitle(const Scene& scene, const Result& result);
QString phaseTitle(Phase phase);
// Why a result with a measurement is not called verified; otherwise empty.
QString checkNote(const Scene& scene, const Result& result);
// Whose it is: "measured", "recorded", "entered" or "from results.jsonl".
QString originTitle(const Scene& scene, const Result& result);
QString originTitle(const Device& device);
// "padding off → on"
QString changeLabel(const Scene& scene, const Result& before, const Result& after);
QString tooltipOf(const Scene& scene, const Result& result);

}  // namespace roofline::ui
