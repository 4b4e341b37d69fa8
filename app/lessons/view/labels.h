#pragma once

#include "app/catalog/experiment.h"
#include "app/lessons/view/scene.h"

// How settings and results are named, in the window and in the notebook. All of it is plain text.
namespace roofline::view {

// Puts a message into the reader's language. A text that is made of several takes one, since a
// message's arguments are never translated.
using Wording = std::string (*)(const Message&);
using Results = std::vector<const Result*>;

std::string commaList(const std::vector<std::string>& parts, Wording words);

std::string experimentTitle(const Settings& settings, Wording words);
std::string stepTitle(const Settings& settings, Wording words);
std::string controlTitle(const Settings& settings, const std::string& control, Wording words);
std::string choiceTitle(const Choice& choice, Wording words);
std::string choiceTitle(const Settings& settings, const std::string& parameterName, Wording words);
// In the order that the controls have.
std::vector<std::string> parameterNames(const Settings& settings);
// "tile 32"
std::string parameterLabel(const Settings& settings, const std::string& name, Wording words);
// "block tile 128x64, K in 4 splits". Empty when no rule chose anything.
std::string chosenList(const Result& result, Wording words);
// The same after "Chosen by rule: ".
std::string chosenLabel(const Result& result, Wording words);
// "Matmul, fp32, 2048³"
std::string problemLabel(const Settings& settings, Wording words);

std::string cardTitle(const Device& device);  // Without "NVIDIA".
// "measured", "recorded" or "entered".
Message originOf(const Device& device);
// The card, whose the numbers are, and their date.
std::string stampLine(const Device& device, const std::string& origin, const std::string& date);

// "Tiled, tile 32, padding on", or the user's name for it.
std::string variantLabel(const Scene& scene, const Result& result, Wording words);
std::string fullLabel(const Scene& scene, const Result& result, Wording words);
// A label for each result that names only what differs within the group.
std::vector<std::string> distinctLabels(const Scene& scene, const Results& group, Wording words);

// Whether GB/s is the headline of a result that has a measurement.
bool ratedInBytes(const Scene& scene, const Result& result);
// Its headline, such as "7,234 GFLOPS", or the other of its two rates if it has two.
std::string rateLabel(const Scene& scene, const Result& result, bool other = false);
// "11% of the FP32 roof"
std::string roofFractionLabel(const RoofFraction& ofRoof, Wording words);
// Short forms of the caveats: "fits in L2", "near launch floor".
std::vector<std::string> flagsOf(const Measurement& measured, const Card& card, Wording words);
// What a block needs, and how many blocks each of the SM's resources allows.
std::string occupancyText(const Occupancy& occupancy, Wording words);

}  // namespace roofline::view
