#pragma once

#include <functional>

#include "app/base/error.h"
#include "app/catalog/expression.h"
#include "app/catalog/plan.h"

// How an experiment describes itself to both programs. Controls, sweeps, the command line, the
// recording and the tests all follow from it.

namespace roofline {

// One value of a parameter, and the numbers that it gives the step's launch function.
struct Choice {
  std::string name;
  Variables constants;
  Message title;  // Empty when the name says it.
};

struct Parameter {
  std::string name;  // The key in `params`.
  Message label;
  std::vector<Choice> choices;
  std::string initial;
  int threadsEach = 0;  // For a number of blocks per SM: the threads of each, by default.

  // `initial`, or the most blocks that this card's SMs hold at once, if that is fewer.
  std::string initialOn(const Device& device) const;
  std::vector<std::string> choiceNames() const;
  const Choice* choice(const std::string& choiceName) const;
  // The number that a choice is, if the parameter is a number.
  std::optional<std::int64_t> number(const std::string& choiceName) const;
  std::string option() const;  // On the command line: --blocks-per-sm.
};

// A type that a launch function takes as a template parameter.
struct TypeName {
  std::string name;
  int bytes = 0;
  Variables members;  // Its static constants.
};

// A plan while a description fills it in. A step's launch function gets `arguments` in order, and
// `constants` by name; the reference's gets `referenceArguments`.
struct PlanBuilder {
  const Settings& settings;
  const Device& device;
  Plan plan{.check = Check{}};
  Variables constants;
  std::vector<TypeName> types;  // After the data type and the type of its sums.
  std::vector<Argument> arguments;
  std::vector<Argument> referenceArguments;

  // Adds the buffers, and passes them and then the size to both. The reference gets its own output.
  void setProblem(const std::vector<Buffer>& inputs, const Buffer& output, double flops);
  // A further buffer, for the step alone.
  void addBuffer(const Buffer& buffer);
  Check& check() { return plan.check.value(); }
  std::int64_t extent(std::size_t index) const { return settings.size.at(index); }
};

// Throws Error for what the step cannot run.
using Planner = std::function<void(PlanBuilder&)>;

struct Step {
  std::string name;
  Message title;
  Message summary;
  Runner runner = Runner::Nvrtc;
  std::vector<Parameter> parameters;
  Planner plan;    // Runs after the experiment's.
  Planner finish;  // Runs once the launches are known.

  bool onCpu() const { return isOnCpu(runner); }
  const Parameter* parameter(const std::string& parameterName) const;
};

struct Experiment {
  std::string name;  // Its folder's; set by the catalog.
  Message title;
  std::vector<std::string> extents;  // M, N, K
  std::vector<Size> presets;
  Size defaultSize;
  Dtype defaultDtype = Dtype::Fp32;
  std::string defaultStep;
  std::vector<Resource> extraRoofs;  // Drawn whatever the dtype.
  Planner plan;
  Planner finishEdit;  // Runs last for an edit, once its own launches are known.
  // The name of the step that is expected to be fastest for these settings' dtype and size.
  std::function<std::string(const Settings&, const Device&)> bestStep;
  std::vector<Step> steps;
};

// Helpers for descriptions.

// Each choice is the constant of the parameter's name in capitals.
Parameter numberParameter(const std::string& name, const Message& label,
                          const std::vector<int>& choices, int initial);
Parameter tileParameter();
// The serial and OpenMP baselines of the folder's host/cpu.cpp, followed by `steps`.
std::vector<Step> withCpuSteps(std::vector<Step> steps, const Planner& cpuPlan = {});

}  // namespace roofline
