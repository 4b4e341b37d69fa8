#include <algorithm>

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
  constexpr std::size_t most = 12;
  std::erase_if(results, [&](const Result* result) { return scene.store->markOf(*result).hidden; });
  if (results.size() <= most) return results;
  std::vector<const Result*> ranked = results;
  std::ranges::stable_sort(ranked, std::greater{}, [&](const Result* each) {
    return std::pair(each == scene.selected || each == scene.previous,
                     each->inProgram.value().share);
  });
  ranked.resize(most);
  notes << say("Shorter kernels (%1) are not drawn.", results.size() - most);
  std::erase_if(results,
                [&](const Result* result) { return std::ranges::count(ranked, result) == 0; });
  return results;
}

Figure totalsFigure(const Scene& scene) {
  const ProgramRun& run = *scene.program;
  Figure figure{say("End to end: %1", run.name)};
  std::vector<const Result*> results = scene.ofProgram();
  std::erase_if(results, [](const Result* result) {
    return result->inProgram.value().launches == 0 || result->check == CheckStatus::Failed;
  });
  results = longestOf(results, scene, figure.notes);
  Bars bars;
  const auto add = [&](Bar bar, double ms) {
    bar.parts = {ms};
    bar.value = qs(formatTime(ms));
    bars.bars.push_back(bar);
  };
  const auto addCopies = [&](SpanKind kind) {
    const SpanTotal& total = run.total(kind);
    if (total.count > 0)
      add({.label = words(spanKindName(kind)) + say(", ") + qs(formatBytes(total.bytes))},
          total.ms);
  };
  addCopies(SpanKind::HostToDevice);
  const QStringList labels = distinctLabels(scene, results);
  for (qsizetype i = 0; i < labels.size(); ++i)
    add(barOf(scene, *results[i], labels[i]), results[i]->inProgram.value().totalMs);
  addCopies(SpanKind::DeviceToHost);
  addCopies(SpanKind::OnDevice);
  if (bars.bars.empty()) return emptyFigure(qs(run.name), words(run.message));
  fitTimeAxis(bars, phrase("Total time inside the program, in %1"));
  figure.content = bars;
  figure.notes << words(describeTotals(run));
  figure.stamp = stampOf(scene, results);
  return figure;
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
  std::erase_if(results, [](const Result* result) {
    return !result->measurement &&
           (result->status != Status::TimeOnly || result->inProgram.value().unlike);
  });
  results = longestOf(results, scene, figure.notes);
  if (results.empty()) return emptyFigure(figure.title, say("No kernel has a time here."));
  const QStringList labels = distinctLabels(scene, results);
  Bars bars;
  for (qsizetype i = 0; i < labels.size(); ++i) {
    const Result& result = *results[i];
    const InProgram& inside = result.inProgram.value();
    Bar bar = barOf(scene, result, labels[i]);
    if (inside.launches > 0 && scene.store->runOf(result) == scene.program)
      bar.label = say("%1 (%2 of the kernel time)", bar.label, formatPercent(inside.share));
    bar.parts = {result.measurement ? result.measurement->time.median : inside.medianMs};
    bar.value = result.measurement ? qs(formatTime(bar.parts.front()))
                                   : say("%1 in the program", formatTime(inside.medianMs));
    bars.bars.push_back(bar);
  }
  fitTimeAxis(bars, phrase("One launch in %1, shorter is better"));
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
