#include "app/catalog/catalog.h"

#include <algorithm>

#include "app/base/format.h"
#include "app/base/size_text.h"

namespace roofline {
namespace {

template <typename Named>
const Named* findNamed(const std::vector<Named>& items, const std::string& name) {
  const auto found = std::ranges::find(items, name, &Named::name);
  return found == items.end() ? nullptr : &*found;
}

template <typename Named>
std::string listNames(const std::vector<Named>& items) {
  std::vector<std::string> names;
  names.reserve(items.size());
  for (const auto& item : items) names.push_back(item.name);
  return join(names, ", ");
}

void checkParams(const Settings& settings, const Step& step) {
  for (const auto& entry : settings.params) {
    if (step.parameter(entry.first) == nullptr) {
      throw Error(phrase("%1 has no parameter “%2”.", settings.kernel, entry.first));
    }
  }
  for (const auto& parameter : step.parameters) {
    const auto given = settings.params.find(parameter.name);
    const std::string value = given == settings.params.end() ? "" : given->second;
    if (parameter.choice(value) != nullptr) continue;
    if (parameter.name == "tile" && value == "64") {
      throw Error(
          phrase("Tile 64 needs 4,096 threads per block, and a block holds at most 1,024. "
                 "Choose %1.",
                 join(parameter.choiceNames(), ", ")));
    }
    throw Error(phrase("%1 has no %2 “%3”. Choose %4.", settings.kernel, parameter.name, value,
                       join(parameter.choiceNames(), ", ")));
  }
}

void checkSize(const Size& size, const Experiment& experiment) {
  if (size.size() != experiment.extents.size()) {
    throw Error(phrase("The size of %1 is %2.", experiment.name, join(experiment.extents, "×")));
  }
  // Kernels hold rows and columns in an int, and step a tile past the last one.
  const std::int64_t longest = size.size() == 1 ? maxCount : std::int64_t{1} << 30;
  for (const auto extent : size) {
    if (extent < 1) throw Error(phrase("A size must be at least 1, not “%1”.", extent));
    if (extent > longest) {
      throw Error(phrase("An extent of %1 is past the limit of %2.", formatExactSize({extent}),
                         formatSize({longest})));
    }
  }
}

}  // namespace

const Experiment* findExperiment(const std::string& name) {
  return findNamed(experiments(), name);
}

const Step* findStep(const std::string& kernel) {
  const Settings named{.kernel = kernel};
  const Experiment* experiment = findExperiment(named.experiment());
  return experiment != nullptr ? findNamed(experiment->steps, named.step()) : nullptr;
}

const Experiment& experimentNamed(const std::string& name) {
  if (const Experiment* experiment = findExperiment(name)) return *experiment;
  throw Error(phrase("There is no experiment “%1”. Choose %2.", name, listNames(experiments())));
}

const Step& stepNamed(const std::string& kernel) {
  if (const Step* step = findStep(kernel)) return *step;
  const Experiment& experiment = experimentNamed(Settings{.kernel = kernel}.experiment());
  throw Error(phrase("There is no kernel “%1”. The steps of %2 are %3.", kernel, experiment.name,
                     listNames(experiment.steps)));
}

Dtype dtypeNamed(const std::string& name) {
  if (const auto dtype = fromName<Dtype>(name)) return *dtype;
  const auto& names = Names<Dtype>::values;
  throw Error(
      phrase("There is no dtype “%1”. Choose %2.", name, join({names.begin(), names.end()}, ", ")));
}

Settings defaultSettings(const std::string& kernel) {
  const Experiment& experiment = experimentNamed(Settings{.kernel = kernel}.experiment());
  return onStep({.dtype = experiment.defaultDtype, .size = experiment.defaultSize}, kernel);
}

Settings onStep(const Settings& settings, const std::string& kernel, const Device& device) {
  Settings next{kernel, settings.dtype, settings.size};
  for (const auto& parameter : stepNamed(kernel).parameters)
    next.params[parameter.name] = parameter.initialOn(device);
  return next;
}

bool isOffered(const Settings& settings) {
  try {
    checkSettings(settings);
    return true;
  } catch (const Error&) {
    return false;
  }
}

void checkSettings(const Settings& settings) {
  if (!settings.program.empty())
    throw Error(phrase("This kernel is from the program %1, and is not a step.", settings.program));
  checkParams(settings, stepNamed(settings.kernel));
  checkSize(settings.size, experimentNamed(settings.experiment()));
}

std::vector<Params> combinations(const Step& step, const Choices& chosen) {
  std::vector<Params> all(1);
  for (const auto& parameter : step.parameters) {
    const auto limited = chosen.find(parameter.name);
    std::vector<Params> extended;
    for (Params params : all) {
      for (const auto& value :
           limited == chosen.end() ? parameter.choiceNames() : limited->second) {
        params[parameter.name] = value;
        extended.push_back(params);
      }
    }
    all = std::move(extended);
  }
  return all;
}

std::vector<Settings> everyPreset() {
  std::vector<Settings> all;
  for (const auto& experiment : experiments()) {
    for (const auto& size : experiment.presets) {
      for (const Dtype dtype : allDtypes) {
        for (const auto& step : experiment.steps) {
          for (const auto& params : combinations(step))
            all.push_back({experiment.name + "/" + step.name, dtype, size, params});
        }
      }
    }
  }
  return all;
}

}  // namespace roofline
