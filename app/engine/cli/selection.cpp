#include "app/engine/cli/selection.h"

#include <algorithm>

#include "app/base/format.h"
#include "app/base/size_text.h"
#include "app/base/text_file.h"
#include "app/catalog/edited_source.h"
#include "app/catalog/planner.h"
#include "app/lessons/lesson.h"

namespace roofline {
namespace {

constexpr std::size_t mostRuns = 100'000;

struct ChosenStep {
  std::string kernel;
  bool implied = false;
};

std::vector<ChosenStep> stepsOf(const std::string& name) {
  if (name.find('/') != std::string::npos) {
    stepNamed(name);
    return {{name}};
  }
  std::vector<ChosenStep> steps;
  for (const auto& step : experimentNamed(name).steps)
    steps.push_back({name + "/" + step.name, true});
  return steps;
}

void addRuns(std::vector<PlannedRun>& runs, const ChosenStep& chosen, const Settings& problem,
             const Choices& given) {
  const Step& step = stepNamed(chosen.kernel);
  Choices choices = given;
  for (const auto& parameter : step.parameters)
    choices.insert({parameter.name, {parameter.initial}});
  for (const auto& params : combinations(step, choices)) {
    if (runs.size() == mostRuns) throw Error(phrase("That is past the limit of 100,000 runs."));
    runs.push_back(
        {{.settings = {chosen.kernel, problem.dtype, problem.size, params}}, chosen.implied});
    for (const auto& entry : params) {
      if (!given.contains(entry.first)) runs.back().defaultParams.push_back(entry.first);
    }
  }
}

void addExperiment(std::vector<PlannedRun>& runs, const Experiment& experiment,
                   const std::vector<ChosenStep>& steps, const Selection& selection) {
  std::vector<Size> sizes;
  for (const auto& text : selection.sizes)
    sizes.push_back(parseSize(text, experiment.extents.size()));
  if (sizes.empty()) sizes = {experiment.defaultSize};
  std::vector<Dtype> dtypes;
  std::ranges::transform(selection.dtypes, std::back_inserter(dtypes), dtypeNamed);
  if (dtypes.empty()) dtypes = {Dtype::Fp32};
  for (const auto& size : sizes) {
    for (const Dtype dtype : dtypes) {
      for (const auto& step : steps)
        addRuns(runs, step, {.dtype = dtype, .size = size}, selection.params);
    }
  }
}

void checkChoices(const std::vector<PlannedRun>& runs, const Choices& choices) {
  for (const auto& entry : choices) {
    const auto takesIt = [&](const PlannedRun& run) {
      return run.request.settings.params.contains(entry.first);
    };
    if (std::ranges::none_of(runs, takesIt)) {
      fmt::print(stderr, "None of these kernels has a {}, so it is not used.\n", entry.first);
    }
  }
  for (const auto& run : runs) checkSettings(run.request.settings);
}

std::vector<PlannedRun> runsOfLessons(const std::vector<std::string>& names) {
  std::vector<PlannedRun> runs;
  for (const auto& name : names) {
    const Lesson lesson = lessonNamed(name);
    for (const auto& step : lesson.steps) {
      if (step.source) continue;  // It is meant to fail, and measures nothing.
      for (const auto& run : step.runs) {
        const auto same = [&](const PlannedRun& known) {
          return known.request.settings == run.settings;
        };
        if (std::ranges::none_of(runs, same)) runs.push_back({{.settings = run.settings}});
      }
    }
  }
  return runs;
}

}  // namespace

std::vector<PlannedRun> expand(const Selection& selection) {
  if (!selection.lessons.empty()) return runsOfLessons(selection.lessons);
  std::vector<std::pair<std::string, std::vector<ChosenStep>>> byExperiment;
  for (const auto& name : selection.kernels) {
    const std::string experiment = Settings{.kernel = name}.experiment();
    if (byExperiment.empty() || byExperiment.back().first != experiment) {
      byExperiment.push_back({experiment, {}});
    }
    std::ranges::copy(stepsOf(name), std::back_inserter(byExperiment.back().second));
  }
  std::vector<PlannedRun> runs;
  for (const auto& [name, steps] : byExperiment)
    addExperiment(runs, experimentNamed(name), steps, selection);
  checkChoices(runs, selection.params);
  for (PlannedRun& run : runs) run.sizeMayShrink = selection.sizes.empty();

  if (!selection.sourceFile.empty()) {
    if (selection.kernels.size() != 1 || runs.front().implied) {
      throw Error(phrase("--source takes the place of one step, such as matmul/tiled."));
    }
    const std::string text = readText(selection.sourceFile, maxSourceBytes);
    const SourceFile source = editedSource(selection.kernels.front(), text);
    for (auto& run : runs) run.request.source = source.text;
  }
  return runs;
}

std::vector<Request> applicable(const std::vector<PlannedRun>& runs, const Device& device) {
  std::vector<Request> requests;
  for (PlannedRun run : runs) {
    Settings& settings = run.request.settings;
    if (run.sizeMayShrink) settings = withDefaultSizeFitted(settings, device);
    for (const std::string& name : run.defaultParams)
      settings.params[name] = stepNamed(settings.kernel).parameter(name)->initialOn(device);
    const Message why = run.implied ? whyUnavailable(run.request.settings, device) : Message{};
    if (why.empty()) {
      requests.push_back(run.request);
    } else {
      fmt::print(stderr, "Skipping {}: {}\n", run.request.settings.kernel, why.text());
    }
  }
  if (requests.empty()) throw Error(phrase("No step can run these settings."));
  return requests;
}

}  // namespace roofline
