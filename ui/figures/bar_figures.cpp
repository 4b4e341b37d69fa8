#include <algorithm>
#include <cmath>
#include <numeric>

#include "app/analysis/evidence.h"
#include "app/base/format.h"
#include "ui/figures/figures.h"
#include "ui/models/labels.h"

namespace roofline::ui {
namespace {

double longest(const Bars& bars) {
  double length = bars.reference ? bars.reference->at.x() : 0;
  for (const auto& bar : bars.bars) {
    length = std::max({length, std::accumulate(bar.parts.begin(), bar.parts.end(), 0.0),
                       bar.spread ? bar.spread->second : 0});
  }
  return length;
}

// Says once what holds for every GPU bar, and on the bar what does not.
void addFlags(Figure& figure, Bars& bars, const Scene& scene,
              const std::vector<const Result*>& results) {
  std::map<std::size_t, QString> flags;
  for (std::size_t i = 0; i < results.size(); ++i) {
    const Measurement& measured = results[i]->measurement.value();
    if (measured.onGpu()) flags[i] = flagsOf(measured, scene.cardOf(*results[i])).join(say(", "));
  }
  const bool common = std::ranges::all_of(
      flags, [&](const auto& entry) { return entry.second == flags.begin()->second; });
  for (const auto& [index, text] : flags) {
    if (text.isEmpty()) continue;
    if (common) {
      // The others put the times in doubt, so they are never left out.
      (text == say("fits in L2") ? figure.hints : figure.notes) =
          QStringList{say("Every GPU run here: %1.", text)};
    } else {
      bars.bars[index].label += " (" + text + ')';
    }
  }
}

}  // namespace

void fitTimeAxis(Bars& bars, Message title) {
  const bool brief = longest(bars) < 0.5;
  const double scale = brief ? 1000 : 1;
  for (auto& bar : bars.bars) {
    for (double& part : bar.parts) part *= scale;
    if (bar.spread) bar.spread = {bar.spread->first * scale, bar.spread->second * scale};
  }
  if (bars.reference) bars.reference->at *= scale;
  title.args = {brief ? "µs" : "ms"};
  bars.axis = linearAxis(words(title), longest(bars));
}

Bars barsOf(const Scene& scene, const view::BarChart& chart, QStringList labels) {
  Bars bars;
  for (const view::BarRow& row : chart.rows) {
    Bar& bar = bars.bars.emplace_back(Bar{.label = qs(row.label),
                                          .parts = {row.value},
                                          .value = qs(row.text),
                                          .selected = row.blamed});
    if (row.result == nullptr) continue;
    bar.id = row.result->id;
    bar.style = scene.styleOf(*row.result);
    if (row.label.empty()) bar.label = labels.takeFirst();
    bar.tooltip = tooltipOf(scene, *row.result);
    bar.selected = row.result == scene.selected;
  }
  if (chart.line) bars.reference = {{chart.line->value, 0}, qs(chart.line->label)};
  return bars;
}

Figure comparisonFigure(const Scene& scene, const QString& title,
                        const std::vector<const Result*>& results, bool asTime) {
  if (results.empty()) return emptyFigure(title, say("No verified result for this problem yet."));
  const QStringList labels = distinctLabels(scene, results);
  const view::BarChart chart = view::comparisonChart(scene, results, asTime);
  Bars bars = barsOf(scene, chart, labels);
  for (std::size_t i = 0; i < results.size(); ++i) {
    const Timing& time = results[i]->measurement.value().time;
    const double rate = chart.rows[i].value;
    if (time.lowerQuartile <= 0) continue;
    bars.bars[i].spread = asTime ? std::pair(time.lowerQuartile, time.upperQuartile)
                                 : std::pair(rate * time.median / time.upperQuartile,
                                             rate * time.median / time.lowerQuartile);
  }
  if (asTime) {
    fitTimeAxis(bars, chart.axis);
  } else {
    bars.axis = linearAxis(words(chart.axis), longest(bars));
  }
  Figure figure{title};
  addFlags(figure, bars, scene, results);
  figure.content = bars;
  stamp(figure, scene, results);
  // A bar that is named in full needs no line in the legend.
  for (auto i = labels.size() - 1; i >= 0; --i) {
    if (labels[i] == variantLabel(scene, *results[i]) && results[i]->verified())
      figure.legend.erase(figure.legend.begin() + i);
  }
  return figure;
}

namespace {

// What is known, and a row with no bar for each result that is to be predicted.
Figure predictionFigure(const Scene& scene) {
  std::vector<const Result*> results = scene.sameProblem().results;
  const auto known = std::ssize(results);
  Figure figure{problemLabel(scene.focus()->settings), Bars{{.title = {}, .ticks = {{0, "0"}}}}};
  if (known > 0)
    figure =
        comparisonFigure(scene, figure.title, results, scene.options.bars != BarMode::Throughput);
  results.insert(results.end(), scene.concealed.begin(), scene.concealed.end());
  const QStringList labels = distinctLabels(scene, results);
  auto& bars = std::get<Bars>(figure.content).bars;
  for (qsizetype i = 0; i < labels.size(); ++i) {
    if (i >= known)
      bars.push_back({.style = scene.styleOf(*results[i]), .parts = {0}, .value = "?"});
    bars[i].label = labels[i];
  }
  return figure;
}

}  // namespace

Figure barsFigure(const Scene& scene) {
  if (scene.program != nullptr) return programFigure(scene);
  if (!scene.concealed.empty()) return predictionFigure(scene);
  if (scene.options.bars == BarMode::EndToEnd) return endToEndFigure(scene);
  if (scene.options.bars == BarMode::Sweep) return sweepFigure(scene);
  if (scene.focus() == nullptr) return emptyFigure({}, say("No results yet."));
  const auto [drawn, title] = view::comparedIn(scene, wording);
  Figure figure =
      comparisonFigure(scene, qs(title), drawn.results, scene.options.bars == BarMode::Time);
  noteLeftOut(figure, drawn);
  return figure;
}

Figure endToEndFigure(const Scene& scene) {
  if (scene.focus() == nullptr) return emptyFigure({}, say("No results yet."));
  const view::BarChart chart = view::endToEndChart(scene, wording);
  Figure figure{.title = qs(chart.title), .notes = stringList(chart.notes)};
  if (chart.rows.empty())
    return emptyFigure(figure.title,
                       say("This view needs a GPU result and the times of its copies."));

  const view::BarRow& whole = chart.rows.back();
  const Measurement& kernel = whole.result->measurement.value();
  std::vector<const Result*> shown;
  for (const view::BarRow& row : chart.rows) {
    shown.push_back(row.result);
    if (&row == &whole) break;
    figure.hints << say("The GPU's speed against “%1”: %2 for the kernel alone, and %3 end to end.",
                        row.label, formatRatio(row.value / kernel.time.median),
                        formatRatio(row.value / whole.value));
  }
  Bars bars = barsOf(scene, chart);
  bars.bars.back().parts = {chart.parts[0].value, chart.parts[1].value, chart.parts[2].value};
  bars.bars.back().partLabels = QStringList{"H2D", {}, "D2H"};
  for (std::size_t i = 0; i < chart.parts.size(); ++i) {
    const view::BarRow& part = chart.parts[i];
    // Three parts, so that each has its colour in the stack.
    Bar bar{.label = qs(part.label), .parts = {0, 0, 0}, .value = qs(part.text)};
    bar.parts[i] = part.value;
    if (part.result != nullptr) bar.style = scene.styleOf(*part.result);
    bars.bars.push_back(bar);
  }
  fitTimeAxis(bars, chart.axis);
  figure.content = bars;
  if (kernel.firstLaunchMs) {
    figure.hints << say("First launch %1, warm %2.", formatTime(*kernel.firstLaunchMs),
                        formatTime(kernel.time.median));
  }
  stamp(figure, scene, shown);
  return figure;
}

Figure demandsFigure(const Scene& scene) {
  const QString title = words(view::demandsTitle());
  const Result* result = scene.measured();
  const view::BarChart chart =
      result != nullptr
          ? view::demandsChart(scene, *result, originTitle(scene, *result).toStdString(), wording)
          : view::BarChart{};
  if (chart.rows.empty())
    return emptyFigure(title, say("This chart needs a GPU result that has a point."));
  Bars bars = barsOf(scene, chart);
  for (Bar& bar : bars.bars) bar.tooltip = qs(formatTime(bar.parts.front()));
  fitTimeAxis(bars, chart.axis);
  Figure figure{title, bars, stringList(chart.notes)};
  const Evidence evidence = evidenceOf(*scene.store, *result);
  if (std::abs(evidence.clockKhz() / evidence.card.device.smClockKhz - 1) > 0.02)
    figure.hints << say("At the %1 MHz that the SMs really ran at.",
                        formatCount(evidence.clockKhz() / 1e3));
  stamp(figure, scene, {result});
  return figure;
}

}  // namespace roofline::ui
