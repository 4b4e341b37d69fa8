#include <algorithm>

#include "app/analysis/device_facts.h"
#include "app/analysis/verdict.h"
#include "app/base/format.h"
#include "ui/export/report_parts.h"
#include "ui/models/labels.h"
#include "ui/models/tables.h"

namespace roofline::ui::report {
namespace {

constexpr const char* noValue = "–";

// Name and meaning are those of the window's table, whose last two columns are meaning and metric.
void addCounterRows(Table& table, Scene scene, const Results& results) {
  scene.results = results;
  const Table all = countersTable(focusedOn(scene, *results.front()), /*otherProblems=*/true);
  for (const char* name : {metric::memoryThroughput, metric::smThroughput, metric::dramThroughput,
                           metric::occupancy, metric::loadConflicts, metric::storeConflicts}) {
    const auto known =
        std::ranges::find(all.rows, name, [](const auto& row) { return row.back().text; });
    if (known == all.rows.end()) continue;
    std::vector<Cell> row{known->front()};
    for (const Result* result : results) {
      const auto value = evidenceOf(*scene.store, *result).counter(name);
      row.push_back(value ? numberCell(*value, 3) : Cell{noValue});
    }
    row.insert(row.end(), {{measuredWord(scene)}, known->at(known->size() - 2)});
    table.rows.push_back(row);
  }
}

// These need no permission.
void addDerivedRows(Table& table, const Scene& scene, const Results& results) {
  const auto add = [&](const QString& name, const QString& meaning, const auto& valueOf) {
    std::vector<Cell> row{{name}};
    for (const Result* result : results) {
      const std::optional<double> value = valueOf(*result);
      row.push_back(value ? numberCell(*value, 3) : Cell{noValue});
    }
    if (std::ranges::none_of(row, [](const Cell& cell) { return cell.number.has_value(); })) return;
    row.insert(row.end(), {{say("derived")}, {meaning}});
    table.rows.push_back(row);
  };
  add(say("Highest possible occupancy %"), say("What the launch and the SM's limits allow."),
      [&](const Result& result) {
        const auto share = evidenceOf(*scene.store, result).occupancy();
        return share ? std::optional(*share * 100) : std::nullopt;
      });
  add(say("Bank conflicts, by the trace"), say("Extra wavefronts, from the real addresses."),
      [&](const Result& result) { return tracedConflicts(scene, result); });
}

std::vector<DeviceFact> factsNamed(const Card& card, const std::vector<Message>& names) {
  std::vector<DeviceFact> facts = deviceFacts(card);
  std::erase_if(facts,
                [&](const DeviceFact& fact) { return std::ranges::count(names, fact.name) == 0; });
  return facts;
}

Column intensityColumn(const QString& heading, Traffic traffic) {
  return {heading, [=](const Result& result) {
            const Measurement& measured = result.measurement.value();
            const double bytes = bytesCounted(measured, traffic).value_or(0);
            return bytes > 0 ? numberCell(measured.flops() / bytes) : Cell{};
          }};
}

std::optional<RoofFraction> ofRoof(const Scene& scene, const Result& result) {
  return roofFractionOf(result.measurement.value(), *scene.card, Traffic::Minimum);
}

}  // namespace

Table tableWith(const Scene& scene, const Results& results, const std::vector<Column>& columns) {
  Table table{{say("Kernel")}};
  for (const Result* result : results) {
    QStringList label{labelOf(scene, *result)};
    if (!result->chosen.empty()) label << chosenLabel(*result);
    if (!result->inProgram && !result->verified()) label << statusTitle(scene, *result);
    table.rows.push_back({{label.join(" · ")}});
  }
  for (const Column& column : columns) {
    std::vector<Cell> cells;
    for (const Result* result : results) cells.push_back(column.cell(*result));
    if (std::ranges::all_of(cells, &QString::isEmpty, &Cell::text)) continue;
    table.headings << column.heading;
    for (std::size_t row = 0; row < cells.size(); ++row)
      table.rows[row].push_back(cells[row].text.isEmpty() ? Cell{noValue} : cells[row]);
  }
  return table;
}

// In one unit, so that the rows can be compared at a glance.
Column timeColumn(const Scene& scene) {
  return {say("Time (%1)", measuredWord(scene)), [](const Result& result) {
            const double time = result.measurement.value().time.median;
            return Cell{qs(formatNumber(time) + " ms"), time};
          }};
}

Column gflopsColumn() {
  return {"GFLOPS",
          [](const Result& result) { return numberCell(result.measurement.value().gflops()); }};
}

Column verdictColumn(const Scene& scene) {
  return {say("Verdict"), [&scene](const Result& result) {
            const Verdict verdict = judge(evidenceOf(*scene.store, result));
            return Cell{verdict.limit != Limit::Unknown ? words(verdict.headline) : QString()};
          }};
}

Column ofRoofColumn(const Scene& scene) {
  return {say("Share of its roof"), [&scene](const Result& result) {
            const auto share = ofRoof(scene, result);
            return Cell{share ? roofFractionLabel(*share) : QString()};
          }};
}

Cell wholeCell(std::optional<double> count) {
  return count ? Cell{qs(formatCount(*count)), *count} : Cell{};
}

std::optional<double> tracedConflicts(const Scene& scene, const Result& result) {
  Evidence evidence = evidenceOf(*scene.store, result);
  evidence.counters = nullptr;
  return evidence.conflictWavefronts();
}

void addCounters(Document& document, const Scene& scene, const Results& results) {
  if (results.empty()) return;
  Table table{{say("Metric")}};
  for (const Result* result : results) table.headings << shortened(stepTitle(result->settings), 32);
  table.headings << say("Origin") << say("What it means");
  addCounterRows(table, scene, results);
  const bool counted = !table.rows.empty();
  addDerivedRows(table, scene, results);
  if (table.rows.empty()) return;
  document.add(table);
  document.add(Style::Note,
               counted
                   ? say("The hardware's conflict counters include arbitration, which is warps "
                         "waiting for their turn. They can be above zero for a kernel with no "
                         "bank conflict. The trace counts only real conflicts.")
                   : say("These rows need no permission. They are not Nsight Compute's counters."));
}

void addVerdicts(Document& document, const Scene& scene, const Results& results) {
  const Column evidence{say("Evidence"), [&](const Result& result) {
                          return Cell{words(judge(evidenceOf(*scene.store, result)).finding)};
                        }};
  const Table table = tableWith(scene, results, {verdictColumn(scene), evidence});
  if (table.headings.size() > 1) document.add(table);
}

void addDevice(Document& document, const Scene& scene) {
  const std::vector<DeviceFact> queried =
      factsNamed(*scene.card,
                 {phrase("Name"), phrase("Compute capability"), phrase("SMs"), phrase("Warp size"),
                  phrase("Max threads per block"), phrase("Max threads per SM"),
                  phrase("Shared memory per block"), phrase("L2 cache"), phrase("Global memory"),
                  phrase("SM clock"), phrase("Memory clock"), phrase("Memory bus width, in bits")});
  // In two halves, side by side.
  Table table{{say("Device query"), say("Value"), say("Device query"), say("Value")}};
  const std::size_t half = (queried.size() + 1) / 2;
  table.rows.assign(half, std::vector<Cell>(4));
  for (std::size_t i = 0; i < queried.size(); ++i) {
    table.rows[i % half][i / half * 2] = {words(queried[i].name)};
    table.rows[i % half][i / half * 2 + 1] = {shortened(words(queried[i].value), 48)};
  }
  document.add(table);

  std::vector wanted{phrase("FP32 peak"), phrase("DRAM bandwidth"), phrase("FP32 ridge point")};
  if (!peakOf(*scene.card, Resource::Fp32)) wanted.push_back(phrase("FP32, FMA loop"));
  if (!peakOf(*scene.card, Resource::Dram)) wanted.push_back(phrase("DRAM, reading"));
  Table peaks{{say("Property"), say("Value"), say("Origin")}};
  for (const DeviceFact& fact : factsNamed(*scene.card, wanted)) {
    peaks.rows.push_back({{words(fact.name)},
                          {words(fact.value)},
                          {fact.origin == Origin::Derived ? say("derived") : measuredWord(scene)}});
  }
  document.add(peaks);
}

void addRooflineTable(Document& document, const Scene& scene, const Results& results) {
  if (results.empty()) return;
  const Column roof{say("Roof above it"), [&](const Result& result) {
                      const auto share = ofRoof(scene, result);
                      const double gflops = result.measurement.value().gflops();
                      return share && gflops > 0 ? numberCell(gflops / share->fraction) : Cell{};
                    }};
  document.add(tableWith(scene, results,
                         {timeColumn(scene), intensityColumn(say("Intensity"), Traffic::Minimum),
                          gflopsColumn(), roof, ofRoofColumn(scene)}));
  QStringList notes{
      say("All but the time is derived. Intensity is in FLOP per byte, and the roof is in GFLOPS. "
          "Intensity counts each input and output once, so a kernel to the right of the ridge can "
          "still be limited by L1/shared memory.")};
  QStringList problems;
  for (const Result* result : results) {
    if (!result->inProgram) problems << problemLabel(result->settings);
    if (const auto share = ofRoof(scene, *result); share && share->fraction > 1)
      notes << words(caveatsOf(result->measurement.value(), *scene.card).front());
  }
  notes.removeDuplicates();
  problems.removeDuplicates();
  if (!problems.empty()) notes.prepend(say("The problems are: %1.", problems.join(say("; "))));
  document.add(Style::Note, notes.join(' '));
}

}  // namespace roofline::ui::report
