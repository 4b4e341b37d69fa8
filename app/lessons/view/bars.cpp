#include "app/lessons/view/bars.h"

#include <algorithm>

#include "app/analysis/ceiling.h"
#include "app/analysis/program_text.h"
#include "app/base/format.h"
#include "app/base/size_text.h"

namespace roofline::view {
namespace {

BarRow timeRow(const Result* result, const std::string& label, double milliseconds) {
  return {result, label, milliseconds, formatTime(milliseconds)};
}

double medianOf(const Result* result) {
  return result->measurement.value().time.median;
}

Message timeAxis() {
  return phrase("Time in %1, shorter is better", "ms");
}

std::string endToEndTitle(const std::string& subject, Wording words) {
  return words(phrase("End to end: %1", subject));
}

}  // namespace

std::optional<CopyTimes> copyTimesOf(const ResultStore& store, const Result& result, bool pinned) {
  const Transfers* copies = store.transfers(result);
  if (copies == nullptr) return std::nullopt;
  return pinned ? CopyTimes{copies->pinnedIn.median, copies->pinnedOut.median}
                : CopyTimes{copies->pageableIn.median, copies->pageableOut.median};
}

std::pair<Scene::Drawn, std::string> comparedIn(const Scene& scene, Wording words) {
  const Settings& problem = scene.focus()->settings;
  const auto drawn = scene.sameProblem();
  // A lesson may set one kernel's data types side by side, as a sweep does.
  const auto types = scene.drawn([&](const Result& result) {
    return !scene.filter.empty() &&
           result.settings ==
               Settings{problem.kernel, result.settings.dtype, problem.size, problem.params};
  });
  if (types.results.size() <= drawn.results.size()) return {drawn, problemLabel(problem, words)};
  return {types, commaList({experimentTitle(problem, words), formatSize(problem.size)}, words)};
}

BarChart comparisonChart(const Scene& scene, const Results& results, bool asTime) {
  const bool inBytes = ratedInBytes(scene, *results.front());
  BarChart chart{.axis = asTime ? timeAxis()
                                : phrase("%1, longer is better", inBytes ? "GB/s" : "GFLOPS")};
  for (const Result* result : results) {
    const Measurement& measured = result->measurement.value();
    const double rate = inBytes ? measured.gbps() : measured.gflops();
    chart.rows.push_back(asTime ? timeRow(result, "", measured.time.median)
                                : BarRow{result, "", rate, formatNumber(rate)});
  }
  return chart;
}

BarChart endToEndChart(const Scene& scene, Wording words) {
  const Result& focus = *scene.focus();
  BarChart chart{endToEndTitle(problemLabel(focus.settings, words), words), timeAxis()};
  const Result* gpu = nullptr;
  for (const Result* result : scene.sameProblem().results) {
    if (result->device != focus.device || result->owner != focus.owner) continue;
    if (!result->measurement.value().onGpu()) {
      chart.rows.push_back(timeRow(result, variantLabel(scene, *result, words), medianOf(result)));
    } else if (gpu == nullptr || gpu != scene.selected) {
      gpu = result;
    }
  }
  const bool pinned = scene.options.pinnedCopies;
  const auto copies = gpu != nullptr ? copyTimesOf(*scene.store, *gpu, pinned) : std::nullopt;
  if (!copies) return {chart.title};

  const double whole = copies->around(medianOf(gpu));
  chart.rows.push_back(timeRow(gpu, words(phrase("GPU, in all")), whole));
  chart.parts = {timeRow(nullptr, words(phrase("Copy in (H2D)")), copies->in),
                 timeRow(gpu, words(phrase("The kernel")), medianOf(gpu)),
                 timeRow(nullptr, words(phrase("Copy out (D2H)")), copies->out)};
  for (BarRow& part : chart.parts) part.text += " · " + formatPercent(part.value / whole);
  chart.notes = {words(pinned ? phrase("Pinned memory. Percentages are of the GPU's total.")
                              : phrase("Pageable memory. Percentages are of the GPU's total."))};
  return chart;
}

Message demandsTitle() {
  return phrase("How busy each unit is");
}

BarChart demandsChart(const Scene& scene, const Result& result, const std::string& origin,
                      Wording words) {
  BarChart chart{words(demandsTitle()), phrase("Derived time in %1", "ms")};
  const Evidence evidence = evidenceOf(*scene.store, result);
  const Demands all = demandsOf(evidence);
  const auto longest = longestOf(all.possible);
  if (!longest) return chart;
  const auto blamed = blamedUnit(findLimit(evidence, all));
  const double time = medianOf(&result);
  for (const Demand& demand : all.possible) {
    // The chart has room for the units that every kernel has, and for the others where they matter.
    if (demand.unit > Unit::Issue && demand.milliseconds < longest->milliseconds / 2) continue;
    chart.rows.push_back(
        {nullptr, words(demand.name()) + " (" + words(basisName(demand.basis)) + ')',
         demand.milliseconds, formatPercent(demand.milliseconds / time), blamed == demand.unit});
  }
  chart.line = {.label = origin + ' ' + formatTime(time), .value = time};
  for (const Demand& demand : all.refuted) {
    chart.notes.push_back(words(
        phrase("%1 has no bar, because its estimate came out over 100%.", words(demand.name()))));
  }
  return chart;
}

Results fewOf(Results results, const std::function<bool(const Result*)>& favoured) {
  constexpr std::size_t most = 12;
  Results ranked = results;
  std::ranges::stable_sort(ranked, std::greater{}, [&](const Result* each) {
    return std::pair(favoured(each), each->inProgram ? each->inProgram->share : 0);
  });
  ranked.resize(std::min(ranked.size(), most));
  std::erase_if(results, [&](const Result* each) { return std::ranges::count(ranked, each) == 0; });
  return results;
}

bool hasTotalTime(const Result* result) {
  return result->inProgram.value().launches > 0 && result->check != CheckStatus::Failed;
}

bool hasLaunchTime(const Result* result) {
  return result->measurement ||
         (result->status == Status::TimeOnly && !result->inProgram.value().unlike);
}

BarChart totalsChart(const ProgramRun& run, const Results& results, Wording words) {
  BarChart chart{endToEndTitle(run.name, words),
                 phrase("Total time inside the program, in %1", "ms")};
  const auto addCopies = [&](SpanKind kind) {
    const SpanTotal& total = run.total(kind);
    if (total.count == 0) return;
    chart.rows.push_back(
        timeRow(nullptr, commaList({words(spanKindName(kind)), formatBytes(total.bytes)}, words),
                total.ms));
  };
  addCopies(SpanKind::HostToDevice);
  for (const Result* result : results)
    chart.rows.push_back(timeRow(result, "", result->inProgram.value().totalMs));
  addCopies(SpanKind::DeviceToHost);
  addCopies(SpanKind::OnDevice);
  return chart;
}

BarChart launchesChart(const ProgramRun& run, const Results& results, Wording words) {
  BarChart chart{run.name, phrase("One launch in %1, shorter is better", "ms")};
  for (const Result* result : results) {
    const double time = result->measurement ? medianOf(result) : result->inProgram.value().medianMs;
    BarRow& row = chart.rows.emplace_back(timeRow(result, "", time));
    if (!result->measurement) row.text = words(phrase("%1 in the program", row.text));
  }
  return chart;
}

}  // namespace roofline::view
