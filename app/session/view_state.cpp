#include "app/session/view_state.h"

#include "app/analysis/program_results.h"

namespace roofline::session {
namespace {

bool isBaselineFor(const Result& result, const Result& selected, const ResultStore& store,
                   const ResultLibrary& library) {
  if (&result == &selected || result.settings.size != selected.settings.size ||
      result.device != selected.device ||
      problemKey(result.settings) != problemKey(selected.settings) ||
      !store.markOf(result).baseline)
    return false;
  // A baseline that a file has pinned is one for its own results only.
  return result.owner.empty() || result.owner == selected.owner || library.hasOwnMark(result);
}

// With no runs named, everything is concealed.
void conceal(Scene& scene, const std::vector<Settings>& runs) {
  const Result* selected = std::exchange(scene.selected, nullptr);
  scene.previous = nullptr;
  scene.program = nullptr;
  if (runs.empty() && selected != nullptr) scene.concealed = {selected};
  for (const Settings& run : runs) {
    const auto latest =
        std::find_if(scene.results.rbegin(), scene.results.rend(), [&](const Result* result) {
          return result->settings == run && (!result->source || result == selected);
        });
    if (latest != scene.results.rend()) scene.concealed.push_back(*latest);
  }
  std::erase_if(scene.results, [&](const Result* result) {
    return runs.empty() || std::ranges::count(runs, result->settings) > 0;
  });
}

}  // namespace

void ViewState::select(const Result& result, const ResultStore& store) {
  const Result* before = store.find(selectedId);
  if (result.id != selectedId && before != nullptr && before->measurement) previousId = selectedId;
  selectedId = result.id;
  runId.clear();
  if (!filter.empty()) filter.push_back(result.settings);
}

const Result* ViewState::shown(const std::string& id, const ResultStore& store) const {
  const Result* result = store.find(id);
  const bool here = result != nullptr && (options.allCards || result->device == cardId);
  return here && store.currentFor(*result) != nullptr ? result : nullptr;
}

Scene ViewState::scene(const ResultLibrary& library) const {
  const ResultStore& store = library.store();
  Scene scene = sceneOf(store, cardId, options);
  scene.sweep = sweep;
  scene.filter = filter;
  scene.selected = shown(selectedId, store);
  // A failure is shown as it is, even when an earlier ok run keeps its bar.
  if (scene.selected != nullptr && scene.selected->measurement)
    scene.selected = store.currentFor(*scene.selected);
  scene.program = scene.selected != nullptr ? store.runOf(*scene.selected) : store.run(runId);
  // Another kernel of the same program does other work, so a ratio to it would mean nothing.
  const Result* before = scene.program == nullptr ? shown(previousId, store) : nullptr;
  if (before != nullptr && scene.passesFilter(*before)) scene.previous = before;
  if (scene.program != nullptr && scene.selected != nullptr)
    scene.previous = predecessorOf(*scene.selected, store);

  for (const Result* result : scene.results) {
    if (scene.selected != nullptr && isBaselineFor(*result, *scene.selected, store, library))
      scene.previous = result;
  }
  scene.comparedByLesson =
      comparison && scene.selected != nullptr && scene.selected->settings == comparison->selected;
  if (comparison && scene.comparedByLesson)
    scene.previous = comparison->against ? scene.sibling(*comparison->against, {}) : nullptr;
  if (concealed) conceal(scene, *concealed);
  return scene;
}

}  // namespace roofline::session
