#pragma once

#include "app/records/protocol.h"
#include "app/report/homework.h"
#include "ui/export/document.h"

// The two kinds of report, and the parts that they share.
namespace roofline::ui::report {

using Results = std::vector<const Result*>;
// Why a result has no trace or no counters. Empty, or an empty answer, if that is not known.
using WhyMissing = std::function<Message(const Result&, Task)>;

// A report's pictures refer to the scene's store, which must outlive it.
Document programReport(const Scene& shown);

// Holds a copy of the homework's results alone, so that nothing else shows in its pictures.
struct Homework {
  Homework(const Scene& shown, const Author& author, const WhyMissing& whyMissing);
  Q_DISABLE_COPY_MOVE(Homework)

  // Each of a task's runs has a result. One that is missing has no measurement.
  Results resultsOf(const HomeworkTask& task) const;

  ResultStore store;
  Scene scene;
  Results edits;
  std::size_t editsLeftOut = 0;
  bool othersLeftOut = false;  // There are results of other owners or cards.
  std::map<std::string, Message> whyNoTrace, whyNoCounters;  // By result.
};
Document homeworkReport(const Homework& homework);

// Figures
// Drawn as wide as the text and this many ems high, with a line under it on whose numbers it shows.
Drawing chartsOf(const Scene& scene, const std::vector<Figure>& sideBySide, double ems);
Drawing barsOf(const Scene& scene, const QString& title, const Results& results);
Drawing rooflineOf(const Scene& scene);
// The time that each resource would need, for each result that has such a chart.
void addDemands(Document& document, const QString& name, const Scene& scene,
                const Results& results);
Drawing banksOf(const Scene& scene, std::size_t group);
Scene focusedOn(Scene scene, const Result& result);

// Words
// "NVIDIA H100 · recorded 2026-01-31 · CUDA 13.0"
QString stampLine(const Scene& scene);
// "measured" or "recorded".
QString measuredWord(const Scene& scene);
QString labelOf(const Scene& scene, const Result& result);
QString listOf(const Scene& scene, const Results& results);
void addOpening(Document& document, const QString& title, const Scene& scene);
void addRoom(Document& document, const QString& prompt);
// What a reader must know before trusting the times: each kind once.
void addCautions(Document& document, const Scene& scene, const Results& results);

// Tables, of results that have a measurement
struct Column {
  QString heading;
  std::function<Cell(const Result&)> cell;
};
// A row for each result. Columns with no value at all are left out.
Table tableWith(const Scene& scene, const Results& results, const std::vector<Column>& columns);
Column timeColumn(const Scene& scene);
Column gflopsColumn();
Column verdictColumn(const Scene& scene);
Column ofRoofColumn(const Scene& scene);
Cell wholeCell(std::optional<double> count);
// By the trace alone: the hardware's counter also counts arbitration.
std::optional<double> tracedConflicts(const Scene& scene, const Result& result);
void addCounters(Document& document, const Scene& scene, const Results& results);
void addVerdicts(Document& document, const Scene& scene, const Results& results);
void addDevice(Document& document, const Scene& scene);
void addRooflineTable(Document& document, const Scene& scene, const Results& results);

}  // namespace roofline::ui::report
