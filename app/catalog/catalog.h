#pragma once

#include "app/catalog/experiment.h"

namespace roofline {

// In the order of the list in kernels/CMakeLists.txt.
const std::vector<Experiment>& experiments();

// Null for a name that this version does not have, as in a file from a later one.
const Experiment* findExperiment(const std::string& name);
const Step* findStep(const std::string& kernel);

// These throw Error, listing the names that exist.
const Experiment& experimentNamed(const std::string& name);
const Step& stepNamed(const std::string& kernel);
Dtype dtypeNamed(const std::string& name);

// The step with its experiment's default size and dtype and its own initial parameters.
Settings defaultSettings(const std::string& kernel);

// The same dtype and size on another step, with the initial parameters that suit the card.
Settings onStep(const Settings& settings, const std::string& kernel, const Device& device = {});

// Throws Error for a kernel, parameter or size that is not offered.
void checkSettings(const Settings& settings);

bool isOffered(const Settings& settings);

// Every combination of the step's parameters. `chosen` limits a parameter to the given values.
using Choices = std::map<std::string, std::vector<std::string>>;
std::vector<Params> combinations(const Step& step, const Choices& chosen = {});

// Every setting of every control at the preset sizes, one problem after another.
std::vector<Settings> everyPreset();

}  // namespace roofline
