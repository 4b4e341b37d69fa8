#pragma once

#include "kernels/experiment.h"

namespace roofline {

// In the order of the list in kernels/CMakeLists.txt.
const std::vector<Experiment>& experiments();

// Null for a name that this version does not have, as in a file from a later one.
const Experiment* findExperiment(const std::string& name);
const Step* findStep(const std::string& kernel);

// These throw Refusal, listing the names that exist.
const Experiment& experimentNamed(const std::string& name);
const Step& stepNamed(const std::string& kernel);
Dtype dtypeNamed(const std::string& name);

// The step with its experiment's default size and dtype and its own initial parameters.
Settings defaultSettings(const std::string& kernel);

// The same dtype and size on another step, with that step's initial parameters.
Settings onStep(const Settings& settings, const std::string& kernel);

// Throws Refusal for a kernel, parameter or size that is not offered.
void checkSettings(const Settings& settings);

// Throws Refusal for settings that the step does not offer or the device cannot run.
Plan makePlan(const Settings& settings, const Device& device);

// What makePlan would refuse with; empty when the settings can run.
Message whyUnavailable(const Settings& settings, const Device& device);

// Every combination of the step's parameters. `chosen` limits a parameter to the given values.
using Choices = std::map<std::string, std::vector<std::string>>;
std::vector<Params> combinations(const Step& step, const Choices& chosen = {});

// Every setting of every control at the preset sizes, one problem after another.
std::vector<Settings> everyPreset();

// As the kernels spell it: float, double, Half, BFloat16.
std::string typeName(Dtype dtype);
// As CUDA spells it: float, double, __half, __nv_bfloat16.
std::string cudaTypeName(Dtype dtype);

}  // namespace roofline
