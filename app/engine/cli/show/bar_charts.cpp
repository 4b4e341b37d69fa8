#include <algorithm>
#include <functional>

#include "app/engine/cli/show/section.h"
#include "app/lessons/view/bars.h"

namespace roofline::show {
namespace {

Json barsJson(const Scene& scene, view::BarChart chart) {
  // No legend names the kernel here, so its part does.
  for (const view::BarRow& part : chart.parts)
    chart.rows.push_back(
        {part.result, part.result != nullptr ? "" : part.label, part.value, part.text});
  Json json{{"kind", "bars"},
            {"title", chart.title},
            {"axis", words(chart.axis)},
            {"notes", chart.notes}};
  for (const view::BarRow& row : chart.rows) {
    Json bar{{"label", row.label}, {"value", row.value}, {"text", row.text}};
    if (const Result* result = row.result) {
      if (row.label.empty()) bar["label"] = labelOf(scene, *result) + marksOf(scene, *result);
      bar["style"] = placeOf(scene, *result);
    }
    json["bars"].push_back(bar);
  }
  if (chart.line) json["line"] = {{"label", chart.line->label}, {"value", chart.line->value}};
  return json;
}

Results only(Results results, const auto& wanted) {
  std::erase_if(results, std::not_fn(wanted));
  return results;
}

view::BarChart ratesChart(const Scene& scene, const Results& results, const std::string& title) {
  view::BarChart chart = view::comparisonChart(scene, results, /*asTime=*/false);
  chart.title = title;
  if (const auto roof = roofOf(*scene.card, Resource::Dram);
      roof && view::ratedInBytes(scene, *results.front()))
    chart.line = {.label = roofLabel(*roof, *scene.card), .value = roof->rate};
  return chart;
}

// One result alone is compared with nothing, and gets no rows.
view::BarChart stepsChart(const Scene& scene) {
  if (scene.options.bars == BarMode::EndToEnd) return view::endToEndChart(scene, words);
  const auto [drawn, title] = view::comparedIn(scene, words);
  if (drawn.results.size() < 2 || scene.options.rooflineAlone) return {};
  if (scene.options.bars == BarMode::Throughput) return ratesChart(scene, drawn.results, title);
  view::BarChart chart = view::comparisonChart(scene, drawn.results, /*asTime=*/true);
  chart.title = title;
  return chart;
}

}  // namespace

std::vector<Json> barCharts(const Scene& scene, const LessonStep& step) {
  std::vector<view::BarChart> charts;
  const Results measured = measuredIn(scene);
  if (const ProgramRun* run = scene.program) {
    charts.push_back(view::totalsChart(*run, only(scene.results, view::hasTotalTime), words));
    // Marks are about a replay, and these times are the program's own.
    for (view::BarRow& row : charts.back().rows) {
      if (row.result != nullptr) row.label = labelOf(scene, *row.result);
    }
    if (const Results timed = only(scene.results, view::hasLaunchTime); timed.size() > 1)
      charts.push_back(view::launchesChart(*run, timed, words));
  }
  if (step.page == "why" && !step.counters) {
    for (const Result* result : measured) {
      const std::string origin = words(view::originOf(scene.card->device));
      charts.push_back(view::demandsChart(scene, *result, origin, words));
      charts.back().title += " · " + labelOf(scene, *result);
    }
  } else if (scene.program == nullptr && !measured.empty()) {
    charts.push_back(stepsChart(scene));
  }
  // Work with no FLOPs has no point, so it is held against its roof here, unless it already is.
  const Results plain =
      only(measured, [](const Result* each) { return view::needsBandwidthChart(*each); });
  if (!plain.empty() && (scene.options.bars != BarMode::Throughput || plain.size() == 1)) {
    charts.push_back(ratesChart(scene, plain, words(view::bandwidthTitle())));
    charts.back().notes = {words(view::bandwidthHint())};
  }
  std::vector<Json> all;
  for (const view::BarChart& chart : charts) {
    if (!chart.rows.empty()) all.push_back(barsJson(scene, chart));
  }
  return all;
}

}  // namespace roofline::show
