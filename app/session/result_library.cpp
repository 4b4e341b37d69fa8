#include "app/session/result_library.h"

#include <algorithm>

#include "app/catalog/identity.h"

namespace roofline::session {

void ResultLibrary::keep(const Record& record) {
  if (!store_.add(record)) return;
  if (const auto* mark = std::get_if<Mark>(&record)) ownMarks_.push_back(*mark);
  emit changed();
  emit recordKept(record);
}

void ResultLibrary::bringBack(const Result& result) {
  if (store_.currentFor(result) == nullptr) keep(Removal{{result.id}, /*removed=*/false});
}

std::string ResultLibrary::restore(std::vector<Record> records) {
  updateLines(records);
  std::string card;
  for (const auto& record : records) {
    store_.add(record);
    if (const auto* mark = std::get_if<Mark>(&record)) ownMarks_.push_back(*mark);
    if (const auto* result = std::get_if<Result>(&record)) card = result->device;
    if (const auto* device = std::get_if<Device>(&record); device != nullptr && card.empty())
      card = device->id;
  }
  emit changed();
  return card;
}

std::pair<std::string, std::string> ResultLibrary::open(const std::filesystem::path& path,
                                                        std::vector<Record> records) {
  updateLines(records);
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
  emit changed();
  return {opened.card, opened.run};
}

void ResultLibrary::setMark(const Mark& mark) {
  if (mark.baseline) {
    for (const Result* other : store_.current()) {
      Mark theirs = store_.markOf(*other);
      if (std::exchange(theirs.baseline, false) && other->id != mark.result) keep(theirs);
    }
  }
  keep(mark);
}

void ResultLibrary::remove(const std::vector<std::string>& resultIds) {
  if (resultIds.empty()) return;
  removals_.push_back({resultIds, true});
  keep(removals_.back());
}

std::vector<std::string> ResultLibrary::undoRemoval() {
  if (removals_.empty()) return {};
  const Removal undone{removals_.back().results, false};
  removals_.pop_back();
  keep(undone);
  return undone.results;
}

bool ResultLibrary::hasOwnMark(const Result& result) const {
  return std::ranges::any_of(
      ownMarks_, [&](const Mark& mark) { return idInFile(mark.result) == idInFile(result.id); });
}

}  // namespace roofline::session
