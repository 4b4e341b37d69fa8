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

Scene ViewState::scene(const ResultStore& store, const ResultLibrary& library) const {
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
  return scene;
}

}  // namespace roofline::session
