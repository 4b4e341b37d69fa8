#include "app/session/scene.h"

#include <algorithm>

#include "app/analysis/program_results.h"
#include "app/catalog/catalog.h"

namespace roofline::session {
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

}  // namespace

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
    return std::pair(ladderPlace(*result), styleOf(*result));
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

}  // namespace roofline::session
