#include "ui/models/result_columns.h"

#include "app/analysis/roofline.h"
#include "app/analysis/verdict.h"
#include "app/base/format.h"
#include "ui/models/labels.h"
#include "ui/models/words.h"

namespace roofline::ui {
namespace {

// One result, with what several columns need of it.
struct Row {
  const Scene& scene;
  const Result& result;

  const Card& card() const { return scene.cardOf(result); }
  const Measurement& measured() const { return result.measurement.value(); }
  const Occupancy& occupancy() const { return measured().occupancy.value(); }
  InProgram inside() const { return result.inProgram.value_or(InProgram{}); }
  std::optional<RoofFraction> ofRoof() const {
    return roofFractionOf(measured(), card(), Traffic::Minimum);
  }
};

Cell numberIf(bool known, double value, int digits = 4) {
  return known ? numberCell(value, digits) : Cell{};
}

Cell statusOf(Row row) {
  QStringList status{statusTitle(row.scene, row.result)};
  if (row.result.measurement) {
    const Mark mark = row.scene.store->markOf(row.result);
    status << flagsOf(row.measured(), row.card());
    if (mark.baseline) status << say("baseline");
    if (mark.hidden) status << say("hidden");
  }
  return {status.join(say(", "))};
}

Cell limitsOf(Row row) {
  QStringList names;
  for (const auto& limit : bindingLimits(row.occupancy())) names << words(limit);
  return {names.join(say(", "))};
}

Cell errorCell(Row row, double OutputError::*part) {
  const auto& error = row.measured().error;
  return error ? Cell{qs(formatError(*error.*part)), *error.*part} : Cell{};
}

enum class Needs { Nothing, Measurement, Occupancy };
enum class Holds { Text, Number };

struct Column {
  Message heading;
  Holds holds;
  Needs needs;
  Cell (*cell)(Row);
};

const std::vector<Column>& columns() {
  using enum Holds;
  using N = Needs;
  const auto same = [](const char* heading) { return phrase("%1", heading); };
  static const std::vector<Column> all{
      {phrase("Result"), Text, N::Nothing,
       [](Row row) { return Cell{variantLabel(row.scene, row.result)}; }},
      {phrase("Problem"), Text, N::Nothing,
       [](Row row) { return Cell{problemLabel(row.result.settings)}; }},
      {phrase("Time (ms)"), Number, N::Nothing,
       [](Row row) {
         if (row.result.measurement) return numberCell(row.measured().time.median);
         return numberIf(row.result.status == Status::TimeOnly && !row.inside().unlike,
                         row.inside().medianMs);
       }},
      {phrase("Spread (%)"), Number, N::Measurement,
       [](Row row) {
         return numberIf(row.measured().time.samples > 1, row.measured().time.spread() * 100, 1);
       }},
      {same("GFLOPS"), Number, N::Measurement,
       [](Row row) { return numberIf(row.measured().flops() > 0, row.measured().gflops()); }},
      {same("GB/s"), Number, N::Measurement,
       [](Row row) { return numberCell(row.measured().gbps()); }},
      {phrase("Of roof (%)"), Number, N::Measurement,
       [](Row row) {
         const auto ofRoof = row.ofRoof();
         return ofRoof ? numberCell(ofRoof->fraction * 100, 3) : Cell{};
       }},
      {phrase("Roof"), Text, N::Measurement,
       [](Row row) {
         const auto ofRoof = row.ofRoof();
         return ofRoof ? Cell{words(roofName(ofRoof->roof))} : Cell{};
       }},
      {phrase("Status"), Text, N::Nothing, statusOf},
      {phrase("Verdict"), Text, N::Measurement,
       [](Row row) {
         const Verdict verdict = judge(evidenceOf(*row.scene.store, row.result));
         return verdict.limit != Limit::Unknown
                    ? Cell{words(verdict.headline), {}, words(verdict.finding)}
                    : Cell{};
       }},
      {phrase("FLOP/byte"), Number, N::Measurement,
       [](Row row) {
         return numberIf(row.measured().flops() > 0,
                         row.measured().flops() / row.measured().bytes());
       }},
      {phrase("Samples"), Number, N::Measurement,
       [](Row row) {
         return numberIf(row.measured().time.samples > 0, row.measured().time.samples);
       }},
      {phrase("Registers"), Number, N::Occupancy,
       [](Row row) { return numberCell(row.occupancy().registers); }},
      {phrase("Shared (bytes)"), Number, N::Occupancy,
       [](Row row) { return numberCell(row.occupancy().sharedBytes); }},
      {phrase("Blocks per SM"), Number, N::Occupancy,
       [](Row row) { return numberCell(row.occupancy().blocksPerSm); }},
      {phrase("Limited by"), Text, N::Occupancy, limitsOf},
      {phrase("Launches"), Number, N::Nothing,
       [](Row row) {
         return numberIf(row.inside().launches > 0, static_cast<double>(row.inside().launches), 9);
       }},
      {phrase("Total in the program (ms)"), Number, N::Nothing,
       [](Row row) { return numberIf(row.inside().launches > 0, row.inside().totalMs); }},
      {phrase("Chosen by rule"), Text, N::Nothing,
       [](Row row) { return Cell{qs(view::chosenList(row.result, wording))}; }},
      {phrase("RMS error"), Number, N::Measurement,
       [](Row row) { return errorCell(row, &OutputError::rms); }},
      {phrase("Worst error"), Number, N::Measurement,
       [](Row row) { return errorCell(row, &OutputError::worst); }},
      {same("GPU"), Text, N::Nothing, [](Row row) { return Cell{qs(row.card().device.name)}; }},
      {phrase("Origin"), Text, N::Nothing,
       [](Row row) { return Cell{originTitle(row.scene, row.result)}; }}};
  return all;
}

}  // namespace

QStringList resultHeadings() {
  QStringList headings;
  for (const Column& column : columns()) headings << words(column.heading);
  return headings;
}

bool isNumberColumn(int column) {
  return columns().at(column).holds == Holds::Number;
}

Cell resultCell(const Scene& scene, const Result& result, int column) {
  const Column& chosen = columns().at(column);
  if (chosen.needs != Needs::Nothing && !result.measurement) return {};
  if (chosen.needs == Needs::Occupancy && !result.measurement.value().occupancy) return {};
  return chosen.cell({scene, result});
}

}  // namespace roofline::ui
