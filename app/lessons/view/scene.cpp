#include "app/lessons/view/scene.h"

#include <algorithm>

#include "app/analysis/program_results.h"
#include "app/catalog/catalog.h"
#include "app/model/program_run.h"

namespace roofline {
namespace {

// Steps in catalog order, then parameters in the order of their choices.
std::vector<std::ptrdiff_t> ladderPlace(const Result& result) {
  const Step* step = findStep(result.settings.kernel);
  if (step == nullptr) return {0};
  std::vector<std::ptrdiff_t> place{step -
                                    findExperiment(result.settings.experiment())->steps.data()};
  for (const auto& parameter : step->parameters) {
    const auto given = result.settings.params.find(parameter.name);
    const std::string value = given == result.settings.params.end() ? "" : given->second;
    place.push_back(std::ranges::find(parameter.choices, value, &Choice::name) -
                    parameter.choices.begin());
  }
  return place;
}

// 0 for a step's initial settings, and a number of its own for each other combination.
int variantOf(const Result& result, const Step& step) {
  const auto place = ladderPlace(result);
  std::ptrdiff_t variant = 0;
  for (std::size_t i = 0; i < step.parameters.size(); ++i) {
    const auto& choices = step.parameters[i].choices;
    const auto initial =
        std::ranges::find(choices, step.parameters[i].initial, &Choice::name) - choices.begin();
    variant = variant * std::ssize(choices) +
              (place[i + 1] - initial + std::ssize(choices)) % std::ssize(choices);
  }
  return static_cast<int>(variant);
}

// The same in every version of a program, as long as its kernels start in the same order.
std::ptrdiff_t kernelPlace(const ProgramRun& run, const Result& result) {
  const std::string name =
      withoutSignature(result.settings.kernel).substr(0, ProgramRun::longestName);
  return std::ranges::find(run.kernelNames, name) - run.kernelNames.begin();
}

}  // namespace

ViewOptions viewOptionsFor(const LessonStep& step) {
  ViewOptions options{.traffic = step.requestedBytes ? Traffic::Requested : Traffic::Minimum,
                      .pinnedCopies = step.pinned,
                      .byLevel = step.byLevel,
                      .rooflineAlone = step.chart == "roofline",
                      .memory = step.memory,
                      .array = step.array,
                      .overlay = step.overlay};
  if (step.entered && !step.runs.empty()) options.onOverlay = readEntry(*step.entered);
  if (step.chart == "throughput") options.bars = BarMode::Throughput;
  if (step.chart == "end-to-end") options.bars = BarMode::EndToEnd;
  return options;
}

int Scene::styleOf(const Result& result) const {
  const auto style = [](std::ptrdiff_t colour, std::ptrdiff_t shape) {
    return static_cast<int>(colour % colourCount + colourCount * shape);
  };
  const auto arrival = static_cast<std::ptrdiff_t>(store->arrivalOf(result));
  if (const ProgramRun* run = store->runOf(result))
    return style(kernelPlace(*run, result), arrival);
  const Step* step =
      result.subject() != Subject::Program ? findStep(result.settings.kernel) : nullptr;
  if (step == nullptr) return style(arrival, arrival);
  const Experiment& experiment = experimentNamed(result.settings.experiment());
  // The experiments start at different colours, since a chart may hold the first step of each.
  const std::ptrdiff_t place =
      ladderPlace(result).front() + 6 * (&experiment - experiments().data()) + 2;
  // The last two colours are those of every CPU step and of every library.
  constexpr int forKernels = colourCount - 2;
  const std::ptrdiff_t colour =
      step->runner == Runner::Nvrtc ? place % forKernels : forKernels + (step->onCpu() ? 0 : 1);
  // Of fourteen shapes, the first seven are filled. A step's first variant has its own shape,
  // hollow.
  const int otherType =
      static_cast<int>(result.settings.dtype) ^ static_cast<int>(experiment.defaultDtype);
  const std::ptrdiff_t variant = !result.source && result.owner.empty()
                                     ? variantOf(result, *step) + 3 * otherType
                                     : 2 + arrival % 12;
  return style(colour, place % 7 + (variant == 0 ? 0 : (variant + 5) % 13 + 1));
}

bool Scene::isInHand(const Result& result) const {
  const Result* subject = focus();
  if (options.allProblems || !filter.empty() || subject == nullptr || program != nullptr ||
      cardOf(result).device.entered)
    return true;
  if (problemKey(result.settings) == problemKey(subject->settings)) return true;
  if (result.settings.experiment() != subject->settings.experiment()) return false;
  return &result == previous || (options.bars == BarMode::Sweep && sweep &&
                                 std::ranges::count(sweep->runs, result.settings) > 0);
}

bool Scene::passesFilter(const Result& result) const {
  // A program is seen alone, apart from what its selected result is compared with.
  if (program != nullptr || result.inProgram)
    return program != nullptr && (&result == previous || store->runOf(result) == program);
  return filter.empty() || std::ranges::count(filter, result.settings) > 0;
}

const Result* Scene::measured() const {
  return selected != nullptr && selected->measurement ? selected : nullptr;
}

const Result* Scene::focus() const {
  if (!concealed.empty()) return concealed.back();
  return selected != nullptr || program != nullptr || results.empty() ? selected : results.back();
}

const Result* Scene::comparable() const {
  const Result* now = measured();
  const bool alike = now != nullptr && previous != nullptr && previous != now &&
                     previous->measurement && previous->device == now->device &&
                     problemKey(previous->settings) == problemKey(now->settings);
  return alike ? previous : nullptr;
}

std::vector<const Result*> Scene::ofProgram() const {
  std::vector<const Result*> all =
      program != nullptr ? store->resultsOf(program->id) : std::vector<const Result*>();
  std::erase_if(all, [&](const Result* result) { return store->currentFor(*result) != result; });
  return all;
}

Scene::Drawn Scene::drawn(const std::function<bool(const Result&)>& wanted) const {
  Drawn chosen;
  for (auto each = results.rbegin(); each != results.rend(); ++each) {
    const Result& result = **each;
    if (!result.measurement || !passesFilter(result) || !wanted(result)) continue;
    if (chosen.results.size() >= mostDrawn && &result != selected && &result != previous) {
      ++chosen.leftOut;
    } else if (!store->markOf(result).hidden) {
      chosen.results.push_back(&result);
    }
  }
  std::ranges::reverse(chosen.results);
  return chosen;
}

Scene::Drawn Scene::sameProblem() const {
  if (focus() == nullptr) return {};
  const Settings& problem = focus()->settings;
  Drawn chosen = drawn([&](const Result& result) {
    return result.settings.size == problem.size &&
           problemKey(result.settings) == problemKey(problem);
  });
  std::ranges::stable_sort(chosen.results, {}, [&](const Result* result) {
    return std::pair(ladderPlace(*result), store->arrivalOf(*result));
  });
  return chosen;
}

const Result* Scene::sibling(const Settings& settings,
                             const std::optional<std::string>& source) const {
  const std::string& device = selected != nullptr ? selected->device : card->device.id;
  const std::string owner = selected != nullptr ? selected->owner : "";
  const auto found = std::find_if(results.rbegin(), results.rend(), [&](const Result* result) {
    return result->settings == settings && result->device == device && result->source == source &&
           result->owner == owner;
  });
  return found == results.rend() ? nullptr : *found;
}

Scene sceneOf(const ResultStore& store, const std::string& cardId, const ViewOptions& options) {
  Scene scene{.store = &store, .options = options};
  if (!store.cards().contains(cardId)) return scene;
  scene.card = &store.card(cardId);
  for (const Result* result : store.current()) {
    if (options.allCards || result->device == cardId) scene.results.push_back(result);
    if (result->device == cardId && (result->measurement || result->inProgram))
      scene.selected = result;
  }
  if (scene.selected != nullptr) scene.program = store.runOf(*scene.selected);
  if (scene.program != nullptr) {
    const Result* main = mainResultOf(*scene.program, store);
    if (main != nullptr && store.currentFor(*main) == main) scene.selected = main;
  }
  return scene;
}

}  // namespace roofline
