#pragma once

#include "app/lessons/view/labels.h"

// Which bars each chart has, and what they say. Times are in milliseconds.
namespace roofline::view {

struct BarRow {
  const Result* result = nullptr;
  std::string label;  // Empty where the result's own label serves.
  double value = 0;
  std::string text;
  bool blamed = false;
};

struct BarChart {
  std::string title;
  Message axis;  // Its argument is the unit.
  std::vector<BarRow> rows;
  std::vector<BarRow> parts;  // Those of the last row.
  std::optional<BarRow> line;
  std::vector<std::string> notes;
};

struct CopyTimes {
  double in = 0, out = 0;
  double around(double kernel) const { return in + kernel + out; }
};
std::optional<CopyTimes> copyTimesOf(const ResultStore& store, const Result& result, bool pinned);

// The results that stand beside the scene's focus, and their title.
std::pair<Scene::Drawn, std::string> comparedIn(const Scene& scene, Wording words);
// Their times or their rates. There must be some.
BarChart comparisonChart(const Scene& scene, const Results& results, bool asTime);
// The focused problem on the CPU, then on the GPU with its copies. No rows if those are not known.
BarChart endToEndChart(const Scene& scene, Wording words);
Message demandsTitle();
// The time that each unit alone would need. `origin` says whose the result's own time is.
BarChart demandsChart(const Scene& scene, const Result& result, const std::string& origin,
                      Wording words);

// As many as a chart has room for, in their order: the favoured, then a program's longest kernels.
Results fewOf(Results results, const std::function<bool(const Result*)>& favoured);
// Whether a program's result gets a bar in each of the next two charts.
bool hasTotalTime(const Result* result);
bool hasLaunchTime(const Result* result);
// These kernels between the program's copies.
BarChart totalsChart(const ProgramRun& run, const Results& results, Wording words);
BarChart launchesChart(const ProgramRun& run, const Results& results, Wording words);

}  // namespace roofline::view
