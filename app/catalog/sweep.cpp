#include "app/catalog/sweep.h"

#include "app/catalog/planner.h"

namespace roofline {

std::optional<Settings> paddingTwin(const Settings& settings) {
  if (!settings.params.contains("padding")) return std::nullopt;
  Settings twin = settings;
  twin.params["padding"] = settings.params.at("padding") == "off" ? "on" : "off";
  return twin;
}

void dropUnavailable(Sweep& sweep, const Device& device) {
  for (Settings& run : sweep.runs) run = onStep(run, run.kernel, device);
  std::vector<Settings> runs = sweep.runs;
  std::erase_if(runs, [&](const Settings& run) { return !whyUnavailable(run, device).empty(); });
  if (!runs.empty()) sweep.runs = runs;
}

Sweep sweepOf(const Settings& settings, const std::string& control) {
  const Experiment& experiment = experimentNamed(settings.experiment());
  Sweep sweep{.control = control};
  const auto add = [&]() -> Settings& { return sweep.runs.emplace_back(settings); };
  if (control == "dtype") {
    for (const Dtype dtype : allDtypes) add().dtype = dtype;
  } else if (control == "size") {
    for (const auto& size : experiment.presets) add().size = size;
  } else if (control == "kernel") {
    for (const auto& step : experiment.steps) {
      Settings& run = add();
      run = onStep(run, experiment.name + "/" + step.name);
    }
  } else if (control == "tile and padding") {
    for (const auto& tile : stepNamed(settings.kernel).parameter("tile")->choiceNames()) {
      for (const char* padding : {"off", "on"}) {
        Settings& run = add();
        run.params["tile"] = tile;
        run.params["padding"] = padding;
      }
    }
  } else {
    for (const auto& value : stepNamed(settings.kernel).parameter(control)->choiceNames())
      add().params[control] = value;
  }
  return sweep;
}

}  // namespace roofline
