#include <algorithm>

#include "app/records/snapshot.h"
#include "ui/export/report_parts.h"
#include "ui/models/words.h"

namespace roofline::ui::report {
namespace {

// A run that the homework asks for goes by its settings, whatever the user has named it.
const Result* copyInto(ResultStore& store, const ResultStore& from, const Result& result) {
  for (const Record& record : recordsOf(from, {&result})) store.add(record);
  const QString name = result.source ? shortened(qs(from.markOf(result).name), 36) : QString();
  store.add(Mark{result.id, name.toStdString()});
  return store.find(result.id);
}

}  // namespace

Homework::Homework(const Scene& shown, const Author& author, const WhyMissing& whyMissing) {
  const Card& card = shown.store->card(author.device);
  store.add(card.device);
  if (card.measured) store.add(*card.measured);
  scene = {.store = &store, .card = &store.card(author.device)};
  for (const Settings& run : homeworkRuns()) {
    const Result* result = author.find(shown.results, run);
    if (result == nullptr) {
      store.add(newResult(author.device, run));
      continue;
    }
    scene.results.push_back(copyInto(store, *shown.store, *result));
    if (!whyMissing) continue;
    whyNoTrace[result->id] = whyMissing(*result, Task::Trace);
    whyNoCounters[result->id] = whyMissing(*result, Task::Counters);
  }
  const Results all = author.edits(shown.results);
  for (std::size_t i = 0; i < std::min(all.size(), mostReportedEdits); ++i)
    edits.push_back(copyInto(store, *shown.store, *all[i]));
  scene.results.insert(scene.results.end(), edits.begin(), edits.end());
  editsLeftOut = all.size() - edits.size();
  othersLeftOut = std::ranges::any_of(shown.results,
                                      [&](const Result* result) { return !author.made(*result); });
}

Results Homework::resultsOf(const HomeworkTask& task) const {
  const Results all = store.current();
  Results results(task.runs.size());
  // The edits were added last, so the first match is the step's own.
  std::ranges::transform(task.runs, results.begin(), [&](const Settings& run) {
    return *std::ranges::find(all, run, &Result::settings);
  });
  return results;
}

}  // namespace roofline::ui::report
