#include <algorithm>
#include <cmath>

#include "app/base/format.h"
#include "app/base/size_text.h"
#include "app/catalog/catalog.h"
#include "ui/figures/figures.h"
#include "ui/models/labels.h"

namespace roofline::ui {
namespace {

// Where a run lies on the x axis; empty for a control that is not a number.
std::optional<std::pair<double, QString>> tickOf(const Settings& run, const std::string& control) {
  if (control == "size") {
    double elements = 1;
    for (const auto extent : run.size) elements *= static_cast<double>(extent);
    return {{elements, qs(formatSize(run.size))}};
  }
  const Parameter* parameter = stepNamed(run.kernel).parameter(control);
  const auto number =
      parameter != nullptr ? parameter->number(run.params.at(control)) : std::nullopt;
  if (!number) return std::nullopt;
  return {{static_cast<double>(*number), qs(run.params.at(control))}};
}

Figure lineChart(const Scene& scene, const Sweep& sweep, const QString& title,
                 const std::vector<const Result*>& results) {
  const bool showFlops = !ratedInBytes(scene, *results.back());
  Plot plot;
  plot.x = {controlTitle(sweep.runs.front(), sweep.control), true};
  for (const auto& run : sweep.runs) plot.x.ticks.push_back(tickOf(run, sweep.control).value());
  const double margin =
      std::pow(plot.x.ticks.back().first / plot.x.ticks.front().first, 0.12) * 1.05;
  plot.x.low = plot.x.ticks.front().first / margin;
  plot.x.high = plot.x.ticks.back().first * margin;

  double top = 0;
  for (const Result* result : results) {
    const Measurement& measured = result->measurement.value();
    const QPointF at(tickOf(result->settings, sweep.control).value().first,
                     showFlops ? measured.gflops() : measured.gbps());
    const QStringList flags = flagsOf(measured, scene.cardOf(*result));
    if (!plot.points.empty()) plot.lines.push_back({plot.points.back().at, at, {}, Stroke::Series});
    plot.points.push_back(
        {result->id, at, scene.styleOf(*result),
         qs(formatNumber(at.y())) + (flags.isEmpty() ? "" : " (" + flags.join(say(", ")) + ')'),
         tooltipOf(scene, *result), result == scene.selected});
    top = std::max(top, at.y());
  }
  plot.y = linearAxis(showFlops ? "GFLOPS" : "GB/s", top * 1.15);
  Figure figure{title, plot};
  stamp(figure, scene, results);
  return figure;
}

}  // namespace

Figure sweepFigure(const Scene& scene) {
  if (!scene.sweep || scene.card == nullptr)
    return emptyFigure({}, say("Choose a control under Sweep to compare all its values."));
  const Sweep& sweep = *scene.sweep;
  const Settings& base = sweep.runs.front();
  std::vector<const Result*> results;
  int failed = 0;
  for (const auto& run : sweep.runs) {
    const Result* result = scene.sibling(run, sweep.source);
    if (result != nullptr && !result->measurement) ++failed;
    if (result != nullptr && result->measurement && !scene.store->markOf(*result).hidden)
      results.push_back(result);
  }
  QStringList fixed{experimentTitle(base)};
  if (sweep.control != "kernel") fixed << stepTitle(base);
  if (sweep.control != "dtype") fixed << qs(nameOf(base.dtype));
  if (sweep.control != "size") fixed << qs(formatSize(base.size));
  const QString title = controlTitle(base, sweep.control) + " · " + fixed.join(say(", "));

  Figure figure = !results.empty() && tickOf(base, sweep.control)
                      ? lineChart(scene, sweep, title, results)
                      : comparisonFigure(scene, title, results, /*asTime=*/false);
  if (failed > 0)
    figure.notes << say("Runs that were refused or failed (%1) are not drawn. The table says why.",
                        failed);
  return figure;
}

}  // namespace roofline::ui
