#include <algorithm>
#include <functional>

#include "app/analysis/program_text.h"
#include "app/base/format.h"
#include "ui/figures/figures.h"
#include "ui/models/labels.h"
#include "ui/models/words.h"

namespace roofline::ui {
namespace {

// Those that a chart has room for, in their order: the selected one, and those with the most time.
std::vector<const Result*> longestOf(std::vector<const Result*> results, const Scene& scene,
                                     QStringList& notes) {
  std::erase_if(results, [&](const Result* result) { return scene.store->markOf(*result).hidden; });
  std::vector<const Result*> few = view::fewOf(results, [&](const Result* each) {
    return each == scene.selected || each == scene.previous;
  });
  if (few.size() < results.size())
    notes << say("Shorter kernels (%1) are not drawn.", results.size() - few.size());
  return few;
}

Figure totalsFigure(const Scene& scene) {
  const ProgramRun& run = *scene.program;
  std::vector<const Result*> results = scene.ofProgram();
  std::erase_if(results, std::not_fn(view::hasTotalTime));
  QStringList notes;
  results = longestOf(results, scene, notes);
  const view::BarChart chart = view::totalsChart(run, results, wording);
  if (chart.rows.empty()) return emptyFigure(qs(run.name), words(run.message));
  Bars bars = barsOf(scene, chart, distinctLabels(scene, results));
  fitTimeAxis(bars, chart.axis);
  return {qs(chart.title), bars, notes << words(describeTotals(run)), stampOf(scene, results)};
}

Figure launchesFigure(const Scene& scene) {
  Figure figure{qs(scene.program->name)};
  std::vector<const Result*> results = scene.ofProgram();
  if (scene.comparable() != nullptr && scene.previous->inProgram &&
      std::ranges::count(results, scene.previous) == 0)
    results.insert(std::ranges::find(results, scene.selected), scene.previous);
  double unlikeShare = 0;
  for (const Result* result : results)
    unlikeShare += result->inProgram.value().unlike ? result->inProgram.value().share : 0;
  if (unlikeShare > 0)
    figure.notes << say(
        "Launches that differ in their work are %1 of the kernel time. End to end shows them.",
        formatPercent(unlikeShare));
  std::erase_if(results, std::not_fn(view::hasLaunchTime));
  results = longestOf(results, scene, figure.notes);
  if (results.empty()) return emptyFigure(figure.title, say("No kernel has a time here."));
  const view::BarChart chart = view::launchesChart(*scene.program, results, wording);
  Bars bars = barsOf(scene, chart, distinctLabels(scene, results));
  for (std::size_t i = 0; i < results.size(); ++i) {
    const InProgram& inside = results[i]->inProgram.value();
    QString& label = bars.bars[i].label;
    if (inside.launches > 0 && scene.store->runOf(*results[i]) == scene.program)
      label = say("%1 (%2 of the kernel time)", label, formatPercent(inside.share));
  }
  fitTimeAxis(bars, chart.axis);
  figure.content = bars;
  stamp(figure, scene, results);
  return figure;
}

}  // namespace

Figure programFigure(const Scene& scene) {
  if (scene.options.bars == BarMode::Sweep)
    return emptyFigure(
        qs(scene.program->name),
        say("A program has no sweep. Change its arguments or a launch's shape, and run it again."));
  if (scene.options.bars == BarMode::EndToEnd || scene.ofProgram().empty())
    return totalsFigure(scene);
  if (scene.options.bars != BarMode::Throughput || scene.measured() == nullptr)
    return launchesFigure(scene);
  // GFLOPS and GB/s cannot share an axis.
  const bool inBytes = ratedInBytes(scene, *scene.measured());
  const auto drawn =
      scene.drawn([&](const Result& result) { return ratedInBytes(scene, result) == inBytes; });
  return comparisonFigure(scene, qs(scene.program->name), drawn.results, /*asTime=*/false);
}

}  // namespace roofline::ui
