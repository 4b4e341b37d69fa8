#include "ui/model/workspace.h"

#include <algorithm>

namespace roofline::ui {

Workspace::Workspace() {
  announcer_.setSingleShot(true);
  connect(&announcer_, &QTimer::timeout, this, &Workspace::changed);
}

void Workspace::touch() {
  scene_.reset();
  if (!announcer_.isActive()) announcer_.start(0);
}

const Scene& Workspace::scene() const {
  if (scene_) return *scene_;
  const ResultStore& store = concealed_ ? concealed_->store : store_;
  Scene scene = sceneOf(store, cardId_, options_);
  scene.sweep = concealed_ ? concealed_->sweep : sweep_;
  scene.spotlight = spotlight_;
  scene.checking = checking_;
  const auto shown = [&](const std::string& id) -> const Result* {
    const Result* result = store.find(id);
    const bool here = result != nullptr && (options_.allCards || result->device == cardId_);
    return here && store.currentFor(*result) != nullptr ? result : nullptr;
  };
  if (const Result* chosen = shown(concealed_ ? concealed_->selectedId : selectedId_)) {
    // A failure is shown as it is, even when an earlier ok run keeps its bar.
    scene.selected = chosen->measurement ? store.currentFor(*chosen) : chosen;
  }
  scene.previous = shown(concealed_ ? concealed_->previousId : previousId_);
  if (scene.previous != nullptr && !scene.inSpotlight(*scene.previous)) scene.previous = nullptr;
  if (scene.selected != nullptr) {
    for (const Result* result : scene.results) {
      if (isBaselineFor(*result, *scene.selected, store)) scene.previous = result;
    }
  }
  return scene_.emplace(std::move(scene));
}

bool Workspace::isBaselineFor(const Result& result, const Result& selected,
                              const ResultStore& store) const {
  if (&result == &selected || result.settings.size != selected.settings.size ||
      result.device != selected.device ||
      problemKey(result.settings) != problemKey(selected.settings) ||
      !store.markOf(result).baseline)
    return false;
  // A baseline that a file has pinned is one for its own results only.
  return result.owner.empty() || result.owner == selected.owner ||
         std::ranges::any_of(ownMarks_, [&](const Mark& mark) {
           return idInFile(mark.result) == idInFile(result.id);
         });
}

void Workspace::keep(const Record& record) {
  if (!store_.add(record)) return;
  if (const auto* mark = std::get_if<Mark>(&record)) ownMarks_.push_back(*mark);
  touch();
  emit recordKept(record);
}

std::string Workspace::restore(const std::vector<Record>& records) {
  std::string card;
  for (const auto& record : records) {
    store_.add(record);
    if (const auto* mark = std::get_if<Mark>(&record)) ownMarks_.push_back(*mark);
    if (const auto* result = std::get_if<Result>(&record)) card = result->device;
    if (const auto* device = std::get_if<Device>(&record); device != nullptr && card.empty())
      card = device->id;
  }
  touch();
  return card;
}

std::string Workspace::open(const std::filesystem::path& path, const std::vector<Record>& records) {
  const auto opened = files_.add(store_, path, records);
  std::map<std::string, std::string> ids;  // By their ids in the file.
  for (const Result* result : opened.results) {
    if (!ownMarks_.empty() && !result->owner.empty()) ids[idInFile(result->id)] = result->id;
  }
  for (Mark mark : ownMarks_) {
    // A mark that is on no result here was made when the file had another name.
    if (store_.find(mark.result) == nullptr && ids.contains(idInFile(mark.result)))
      mark.result = ids.at(idInFile(mark.result));
    if (ids.contains(idInFile(mark.result)) && mark.result == ids.at(idInFile(mark.result)))
      store_.add(mark);
  }
  touch();
  return opened.card;
}

void Workspace::showCard(const std::string& id) {
  cardId_ = id;
  selectedId_.clear();
  previousId_.clear();
  absence_ = {};
  sweep_.reset();
  concealed_.reset();
  touch();
  if (const Result* latest = scene().selected) selectedId_ = latest->id;
}

void Workspace::select(const std::string& resultId) {
  const Result* before = store_.find(selectedId_);
  if (resultId != selectedId_ && before != nullptr && before->measurement)
    previousId_ = selectedId_;
  selectedId_ = resultId;
  if (const Result* now = store_.find(resultId); now != nullptr && !spotlight_.empty())
    spotlight_.push_back(now->settings);
  absence_ = {};
  touch();
}

void Workspace::setOptions(const ViewOptions& options) {
  options_ = options;
  touch();
}

void Workspace::setSweep(std::optional<Sweep> sweep) {
  sweep_ = std::move(sweep);
  touch();
}

void Workspace::setSpotlight(std::vector<Settings> runs) {
  spotlight_ = std::move(runs);
  touch();
}

void Workspace::setTheme(const Theme& theme) {
  theme_ = theme;
  emit themeChanged();
  touch();
}

void Workspace::setMark(const Mark& mark) {
  if (mark.baseline) {
    for (const Result* other : store_.current()) {
      Mark theirs = store_.markOf(*other);
      if (std::exchange(theirs.baseline, false) && other->id != mark.result) keep(theirs);
    }
  }
  keep(mark);
}

void Workspace::remove(const std::vector<std::string>& resultIds) {
  if (resultIds.empty()) return;
  removals_.push_back({resultIds, true});
  keep(removals_.back());
}

void Workspace::undoRemoval() {
  if (removals_.empty()) return;
  const Removal undone{removals_.back().results, false};
  removals_.pop_back();
  keep(undone);
}

void Workspace::setAbsence(const Message& why) {
  absence_ = why;
  touch();
}

Message Workspace::whyMissing(const std::string& resultId, Task task) const {
  const auto found = missing_.find({resultId, task});
  return found == missing_.end() ? Message{} : found->second;
}

void Workspace::setMissing(const std::string& resultId, Task task, const Message& why) {
  if (std::exchange(missing_[{resultId, task}], why) != why) touch();
}

void Workspace::setChecking(const std::set<std::string>& resultIds) {
  if (std::exchange(checking_, resultIds) != resultIds) touch();
}

void Workspace::setConcealed(bool concealed) {
  if (concealed == concealed_.has_value()) return;
  concealed_ =
      concealed ? std::optional(Frozen{store_, selectedId_, previousId_, sweep_}) : std::nullopt;
  touch();
}

}  // namespace roofline::ui
