#pragma once

#include "app/model/result.h"

// Which results the homework's report is about.
namespace roofline {

// A task's runs are those of its lesson, in the order that they first appear there.
struct HomeworkTask {
  std::string lesson;
  std::vector<Settings> runs;
};

// Tasks 1 to 5.
const std::vector<HomeworkTask>& homeworkTasks();
// The runs of all tasks, each once.
std::vector<Settings> homeworkRuns();
// Whether the report shows this run's hardware counters.
bool showsCounters(const Settings& run);

// One owner's results on one card. A report compares nothing else.
struct Author {
  std::string device;
  std::string owner;

  bool made(const Result& result) const { return result.device == device && result.owner == owner; }
  // The latest successful run of the step's own source, or null.
  const Result* find(const std::vector<const Result*>& results, const Settings& run) const;
  // The successful edits of the matmul: those of the homework's problem first, then the fastest.
  std::vector<const Result*> edits(const std::vector<const Result*>& results) const;
};

// The user, if they have any result on this card. Otherwise whoever has most of the homework's
// runs.
Author authorOf(const std::vector<const Result*>& results, const std::string& cardId);

// A report has room for this many edits.
inline constexpr std::size_t mostReportedEdits = 4;

}  // namespace roofline
