#pragma once

#include "app/catalog/experiment.h"
#include "ui/models/scene.h"
#include "ui/models/words.h"

// How results and settings are named. All of it is plain text.
namespace roofline::ui {

QString experimentTitle(const Settings& settings);
QString stepTitle(const Settings& settings);
QString controlTitle(const Settings& settings, const std::string& control);
QString choiceTitle(const Choice& choice);
QString choiceTitle(const Settings& settings, const std::string& parameterName);
// "tile 32"
QString parameterLabel(const Settings& settings, const std::string& name);
// "Verified" only for a result that has passed every check.
QString statusTitle(const Scene& scene, const Result& result);
QString phaseTitle(Phase phase);
// Why a result with a measurement is not called verified; otherwise empty.
QString checkNote(const Scene& scene, const Result& result);
// Whose it is: "measured", "recorded", "entered" or "from results.jsonl".
QString originTitle(const Scene& scene, const Result& result);
QString originTitle(const Device& device);
QString cardTitle(const Device& device);  // Without "NVIDIA".

// "Matmul, fp32, 2048³"
QString problemLabel(const Settings& settings);
// "Tiled, tile 32, padding on", or the user's name for it.
QString variantLabel(const Scene& scene, const Result& result);
QString fullLabel(const Scene& scene, const Result& result);
// A label for each result that names only what differs within the group.
QStringList distinctLabels(const Scene& scene, const std::vector<const Result*>& group);
// "padding off → on"
QString changeLabel(const Scene& scene, const Result& before, const Result& after);

// Whether GB/s is the headline of a result that has a measurement.
bool ratedInBytes(const Scene& scene, const Result& result);
// Its headline, such as "7,234 GFLOPS", or the other of its two rates if it has two.
QString rateLabel(const Scene& scene, const Result& result, bool other = false);
// "11% of the FP32 roof"
QString roofFractionLabel(const RoofFraction& ofRoof);
// Short forms of the caveats: "in L2", "near launch floor".
QStringList flagsOf(const Measurement& measured, const Card& card);
QString tooltipOf(const Scene& scene, const Result& result);

}  // namespace roofline::ui
