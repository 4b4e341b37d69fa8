#include <algorithm>
#include <cmath>
#include <numeric>

#include "app/analysis/ceiling.h"
#include "app/analysis/limits.h"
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

Bar barOf(const Scene& scene, const Result& result, const QString& label) {
  return {.id = result.id,
          .style = scene.styleOf(result),
          .label = label,
          .tooltip = tooltipOf(scene, result),
          .selected = &result == scene.selected};
}

Figure comparisonFigure(const Scene& scene, const QString& title,
                        const std::vector<const Result*>& results, bool asTime) {
  if (results.empty()) return emptyFigure(title, say("No verified result for this problem yet."));
  const QStringList labels = distinctLabels(scene, results);
  const bool inFlops = !ratedInBytes(scene, *results.front());
  Bars bars;
  for (qsizetype i = 0; i < labels.size(); ++i) {
    const Measurement& measured = results[i]->measurement.value();
    const Timing& time = measured.time;
    const double rate = inFlops ? measured.gflops() : measured.gbps();
    Bar bar = barOf(scene, *results[i], labels[i]);
    bar.parts = {asTime ? time.median : rate};
    bar.value = qs(asTime ? formatTime(time.median) : formatNumber(rate));
    if (time.lowerQuartile > 0) {
      bar.spread = asTime ? std::pair(time.lowerQuartile, time.upperQuartile)
                          : std::pair(rate * time.median / time.upperQuartile,
                                      rate * time.median / time.lowerQuartile);
    }
    bars.bars.push_back(bar);
  }
  if (asTime) {
    fitTimeAxis(bars);
  } else {
    bars.axis = linearAxis(say("%1, longer is better", inFlops ? "GFLOPS" : "GB/s"), longest(bars));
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
  const Settings& problem = scene.focus()->settings;
  auto drawn = scene.sameProblem();
  QString title = problemLabel(problem);
  // A lesson may set one kernel's data types side by side, as a sweep does.
  const auto types = scene.drawn([&](const Result& result) {
    return !scene.filter.empty() &&
           result.settings ==
               Settings{problem.kernel, result.settings.dtype, problem.size, problem.params};
  });
  if (types.results.size() > drawn.results.size()) {
    drawn = types;
    title = experimentTitle(problem) + say(", ") + qs(formatSize(problem.size));
  }
  Figure figure =
      comparisonFigure(scene, title, drawn.results, scene.options.bars == BarMode::Time);
  noteLeftOut(figure, drawn);
  return figure;
}

Figure endToEndFigure(const Scene& scene) {
  if (scene.focus() == nullptr) return emptyFigure({}, say("No results yet."));
  const QString title = say("End to end: %1", problemLabel(scene.focus()->settings));
  std::vector<const Result*> shown;
  const Result* gpu = nullptr;
  for (const Result* result : scene.sameProblem().results) {
    if (result->device != scene.focus()->device || result->owner != scene.focus()->owner) continue;
    if (!result->measurement.value().onGpu()) {
      shown.push_back(result);
    } else if (gpu == nullptr || gpu != scene.selected) {
      gpu = result;
    }
  }
  const Transfers* copies = gpu != nullptr ? scene.store->transfers(*gpu) : nullptr;
  if (copies == nullptr)
    return emptyFigure(title, say("This view needs a GPU result and the times of its copies."));

  const bool pinned = scene.options.pinnedCopies;
  const Measurement& kernel = gpu->measurement.value();
  const double in = (pinned ? copies->pinnedIn : copies->pageableIn).median;
  const double out = (pinned ? copies->pinnedOut : copies->pageableOut).median;
  const double whole = in + kernel.time.median + out;
  Figure figure{title};
  Bars bars;
  for (const Result* cpu : shown) {
    const double time = cpu->measurement.value().time.median;
    Bar bar = barOf(scene, *cpu, variantLabel(scene, *cpu));
    figure.hints << say("The GPU's speed against “%1”: %2 for the kernel alone, and %3 end to end.",
                        bar.label, formatRatio(time / kernel.time.median),
                        formatRatio(time / whole));
    bar.parts = {time};
    bar.value = qs(formatTime(time));
    bars.bars.push_back(bar);
  }
  Bar stack = barOf(scene, *gpu, say("GPU, in all"));
  stack.parts = {in, kernel.time.median, out};
  stack.value = qs(formatTime(whole));
  const QStringList names{say("Copy in (H2D)"), say("The kernel"), say("Copy out (D2H)")};
  stack.partLabels = QStringList{"H2D", {}, "D2H"};
  bars.bars.push_back(stack);
  for (qsizetype part = 0; part < names.size(); ++part) {
    // Three parts, so that each has its colour in the stack.
    Bar bar{.label = names[part], .parts = {0, 0, 0}};
    bar.parts[part] = stack.parts[part];
    bar.value = qs(formatTime(bar.parts[part]) + " · " + formatPercent(bar.parts[part] / whole));
    if (part == 1) bar.style = stack.style;
    bars.bars.push_back(bar);
  }
  fitTimeAxis(bars);
  figure.content = bars;
  figure.notes << (pinned ? say("Pinned memory. Percentages are of the GPU's total.")
                          : say("Pageable memory. Percentages are of the GPU's total."));
  if (kernel.firstLaunchMs) {
    figure.hints << say("First launch %1, warm %2.", formatTime(*kernel.firstLaunchMs),
                        formatTime(kernel.time.median));
  }
  shown.push_back(gpu);
  stamp(figure, scene, shown);
  return figure;
}

Figure demandsFigure(const Scene& scene) {
  const QString title = say("How busy each unit is");
  const Result* result = scene.measured();
  const Demands all = result != nullptr ? demandsOf(evidenceOf(*scene.store, *result)) : Demands{};
  std::vector<Demand> demands = all.possible;
  if (demands.empty())
    return emptyFigure(title, say("This chart needs a GPU result that has a point."));
  const Evidence evidence = evidenceOf(*scene.store, *result);
  const auto blamed = blamedUnit(findLimit(evidence, all));
  const double time = result->measurement.value().time.median;
  const double most = std::ranges::max(demands, {}, &Demand::milliseconds).milliseconds;
  // The chart has room for the units that every kernel has, and for the others where they matter.
  std::erase_if(demands, [&](const Demand& demand) {
    return demand.unit > Unit::Issue && demand.milliseconds < most / 2;
  });
  Bars bars;
  for (const auto& demand : demands) {
    bars.bars.push_back(
        {.label = words(demand.name()) + " (" + words(basisName(demand.basis)) + ')',
         .parts = {demand.milliseconds},
         .value = qs(formatPercent(demand.milliseconds / time)),
         .tooltip = qs(formatTime(demand.milliseconds)),
         .selected = blamed == demand.unit});
  }
  bars.reference = {{time, 0}, originTitle(scene, *result) + ' ' + qs(formatTime(time))};
  fitTimeAxis(bars, phrase("Derived time in %1"));
  Figure figure{title, bars};
  if (std::abs(evidence.clockKhz() / evidence.card.device.smClockKhz - 1) > 0.02)
    figure.hints << say("At the %1 MHz that the SMs really ran at.",
                        formatCount(evidence.clockKhz() / 1e3));
  for (const Demand& demand : all.refuted)
    figure.notes << say("%1 has no bar, because its estimate came out over 100%.",
                        words(demand.name()));
  stamp(figure, scene, {result});
  return figure;
}

}  // namespace roofline::ui
