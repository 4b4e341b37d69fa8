#include "app/report/homework.h"

#include <algorithm>
#include <set>

#include "app/lessons/lesson.h"

namespace roofline {
namespace {

void addOnce(std::vector<Settings>& runs, const Settings& run) {
  if (std::ranges::count(runs, run) == 0) runs.push_back(run);
}

HomeworkTask taskOfLesson(const std::string& name) {
  HomeworkTask task{name};
  for (const Lesson& lesson : builtInLessons()) {
    if (lesson.name != name) continue;
    for (const LessonStep& step : lesson.steps) {
      for (const LessonRun& run : step.runs) addOnce(task.runs, run.settings);
    }
  }
  return task;
}

}  // namespace

const std::vector<HomeworkTask>& homeworkTasks() {
  static const std::vector tasks{taskOfLesson("homework-tiles"), taskOfLesson("homework-counters"),
                                 taskOfLesson("homework-device"), taskOfLesson("homework-roofline"),
                                 taskOfLesson("homework-optimise")};
  return tasks;
}

std::vector<Settings> homeworkRuns() {
  std::vector<Settings> runs;
  for (const HomeworkTask& task : homeworkTasks()) {
    for (const Settings& run : task.runs) addOnce(runs, run);
  }
  return runs;
}

bool showsCounters(const Settings& run) {
  const bool padded = run.params.contains("padding") && run.params.at("padding") != "off";
  return padded || std::ranges::count(homeworkTasks().at(1).runs, run) > 0;
}

const Result* Author::find(const std::vector<const Result*>& results, const Settings& run) const {
  const auto found = std::find_if(results.rbegin(), results.rend(), [&](const Result* result) {
    return made(*result) && result->settings == run && !result->source && result->measurement;
  });
  return found == results.rend() ? nullptr : *found;
}

std::vector<const Result*> Author::edits(const std::vector<const Result*>& results) const {
  const Settings& problem = homeworkTasks().back().runs.front();
  std::vector<const Result*> found;
  std::ranges::copy_if(results, std::back_inserter(found), [&](const Result* result) {
    return made(*result) && result->subject() == Subject::Edit && result->measurement &&
           result->settings.experiment() == problem.experiment();
  });
  std::ranges::stable_sort(found, {}, [&](const Result* result) {
    return std::pair(problemKey(result->settings) != problemKey(problem),
                     -result->measurement.value().gflops());
  });
  return found;
}

Author authorOf(const std::vector<const Result*>& results, const std::string& cardId) {
  std::set<std::pair<std::string, std::string>> candidates;
  for (const Result* result : results) candidates.emplace(result->device, result->owner);
  if (candidates.empty() || candidates.contains({cardId, ""})) return {cardId};
  const std::vector<Settings> runs = homeworkRuns();
  const auto [device, owner] = std::ranges::max(candidates, {}, [&](const auto& candidate) {
    const Author author{candidate.first, candidate.second};
    const auto done = std::ranges::count_if(
        runs, [&](const Settings& run) { return author.find(results, run) != nullptr; });
    return std::pair(done, author.device == cardId);
  });
  return {device, owner};
}

}  // namespace roofline
