#include <algorithm>

#include "app/analysis/demands.h"
#include "app/analysis/program_text.h"
#include "app/base/format.h"
#include "app/engine/cli/show_parts.h"

namespace roofline::show {
namespace {

Json barChart(const std::string& title, const std::string& axis, const Json& bars) {
  return {{"kind", "bars"}, {"title", title}, {"axis", axis}, {"bars", bars}};
}

Json timeBar(const std::string& label, double milliseconds) {
  return {{"label", label}, {"value", milliseconds}, {"text", formatTime(milliseconds)}};
}

Json styled(Json bar, const Section& section, const Result& result) {
  bar["style"] = section.styleOf(result);
  return bar;
}

Json resultBar(const Section& section, const Result& result, double milliseconds) {
  return styled(timeBar(markedLabel(section, result), milliseconds), section, result);
}

Json timeChart(const Section& section, const std::string& title, const Results& results) {
  Json bars = Json::array();
  for (const Result* result : results)
    bars.push_back(resultBar(section, *result, result->measurement.value().time.median));
  return barChart(title,
                  section.program != nullptr ? say("One launch in %1, shorter is better", "ms")
                                             : say("Time in %1, shorter is better", "ms"),
                  bars);
}

Json rateChart(const Section& section, const std::string& title, const Results& results) {
  const Result& first = *results.front();
  const bool inBytes = ratedInBytes(first.measurement.value(), section.card, first.settings.dtype);
  Json bars = Json::array();
  for (const Result* result : results) {
    const Measurement& measured = result->measurement.value();
    const double rate = inBytes ? measured.gbps() : measured.gflops();
    bars.push_back(styled(
        {{"label", markedLabel(section, *result)}, {"value", rate}, {"text", formatNumber(rate)}},
        section, *result));
  }
  Json chart = barChart(title, say("%1, longer is better", inBytes ? "GB/s" : "GFLOPS"), bars);
  if (const auto roof = roofOf(section.card, Resource::Dram); roof && inBytes)
    chart["line"] = {{"label", roofLabel(*roof, section.card)}, {"value", roof->rate}};
  return chart;
}

std::optional<Json> endToEndChart(const Section& section, const Results& results) {
  Json bars = Json::array();
  const Result* gpu = nullptr;
  for (const Result* result : results) {
    if (result->measurement.value().onGpu()) {
      gpu = result;
    } else {
      bars.push_back(resultBar(section, *result, result->measurement.value().time.median));
    }
  }
  const Transfers* copies = gpu != nullptr ? section.store.transfers(*gpu) : nullptr;
  if (copies == nullptr) return std::nullopt;
  const bool pinned = section.step.pinned;
  const double in = (pinned ? copies->pinnedIn : copies->pageableIn).median;
  const double out = (pinned ? copies->pinnedOut : copies->pageableOut).median;
  const double kernel = gpu->measurement.value().time.median;
  const double whole = in + kernel + out;
  bars.push_back(timeBar(say("GPU, in all"), whole));
  for (Json part : {timeBar(say("Copy in (H2D)"), in), resultBar(section, *gpu, kernel),
                    timeBar(say("Copy out (D2H)"), out)}) {
    const double time = part["value"];
    part["text"] = formatTime(time) + " · " + formatPercent(time / whole);
    bars.push_back(part);
  }
  Json chart = barChart(say("End to end: %1", problemLabel(gpu->settings)),
                        say("Time in %1, shorter is better", "ms"), bars);
  chart["notes"] = {pinned ? say("Pinned memory. Percentages are of the GPU's total.")
                           : say("Pageable memory. Percentages are of the GPU's total.")};
  return chart;
}

std::optional<Json> totalsChart(const Section& section, const ProgramRun& run) {
  Json bars = Json::array();
  const auto addCopies = [&](SpanKind kind) {
    if (const SpanTotal& total = run.total(kind); total.count > 0)
      bars.push_back(
          timeBar(words(spanKindName(kind)) + say(", ") + formatBytes(total.bytes), total.ms));
  };
  addCopies(SpanKind::HostToDevice);
  for (const Result* result : section.results) {
    const InProgram& inside = result->inProgram.value();
    if (inside.launches > 0 && result->check != CheckStatus::Failed)
      bars.push_back(styled(timeBar(labelOf(section, *result), inside.totalMs), section, *result));
  }
  addCopies(SpanKind::DeviceToHost);
  addCopies(SpanKind::OnDevice);
  if (bars.empty()) return std::nullopt;
  return barChart(say("End to end: %1", run.name),
                  say("Total time inside the program, in %1", "ms"), bars);
}

// The time that each unit alone would need, which the window's Why page shows.
std::optional<Json> demandsChart(const Section& section, const Result& result) {
  const double time = result.measurement.value().time.median;
  Json bars = Json::array();
  for (const Demand& demand : demandsOf(evidenceOf(section.store, result)).possible) {
    bars.push_back({{"label", words(demand.name()) + " (" + words(basisName(demand.basis)) + ')'},
                    {"value", demand.milliseconds},
                    {"text", formatPercent(demand.milliseconds / time)}});
  }
  if (bars.empty()) return std::nullopt;
  Json chart = barChart(say("How busy each unit is") + " · " + labelOf(section, result),
                        say("Derived time in %1", "ms"), bars);
  chart["line"] = {{"label", originOf(section.card.device) + ' ' + formatTime(time)},
                   {"value", time}};
  return chart;
}

// Those of the last result's problem. A lesson may also set one kernel's data types side by side.
Results comparable(Results results) {
  const Settings last = results.back()->settings;
  Results types = results;
  std::erase_if(results, [&](const Result* result) {
    return problemKey(result->settings) != problemKey(last);
  });
  std::erase_if(types, [&](const Result* result) {
    return result->settings !=
           Settings{last.kernel, result->settings.dtype, last.size, last.params};
  });
  return types.size() > results.size() ? types : results;
}

std::optional<Json> comparisonChart(const Section& section, const Results& results) {
  const std::string& chart = section.step.chart;
  if (results.size() < 2 && chart != "end-to-end") return std::nullopt;
  const Settings& last = results.back()->settings;
  const std::string title = results.front()->settings.dtype == last.dtype
                                ? problemLabel(last)
                                : experimentTitle(last) + say(", ") + formatSize(last.size);
  if (chart == "throughput") return rateChart(section, title, results);
  if (chart == "end-to-end") return endToEndChart(section, results);
  return chart == "time" ? std::optional(timeChart(section, title, results)) : std::nullopt;
}

}  // namespace

std::vector<Json> barCharts(const Section& section) {
  std::vector<Json> charts;
  const auto add = [&](const std::optional<Json>& chart) {
    if (chart) charts.push_back(*chart);
  };
  if (section.program != nullptr) add(totalsChart(section, *section.program));
  if (section.measured().empty()) return charts;
  Results results = comparable(section.measured());
  if (section.step.page == "why" && !section.step.counters) {
    for (const Result* result : section.measured()) add(demandsChart(section, *result));
  } else {
    add(comparisonChart(section, results));
  }

  // Work with no FLOPs has no point, so this chart holds it against its roof.
  if (section.step.chart == "throughput" && results.size() > 1) return charts;
  std::erase_if(results, [](const Result* result) {
    return result->measurement.value().flops() > 0 || !result->measurement.value().onGpu();
  });
  if (results.empty()) return charts;
  charts.push_back(rateChart(section, say("Bandwidth roof"), results));
  charts.back()["notes"] = {say("This work has no FLOPs, so it is shown in GB/s.")};
  return charts;
}

}  // namespace roofline::show
