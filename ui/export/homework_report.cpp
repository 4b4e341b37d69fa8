#include <algorithm>

#include "app/analysis/evidence.h"
#include "app/base/format.h"
#include "app/catalog/catalog.h"
#include "app/catalog/identity.h"
#include "ui/export/report_parts.h"
#include "ui/figures/bank_picture.h"
#include "ui/models/labels.h"

namespace roofline::ui::report {
namespace {

Results those(Results results, const std::function<bool(const Result&)>& wanted) {
  std::erase_if(results, [&](const Result* result) { return !wanted(*result); });
  return results;
}

bool isPadded(const Result& result) {
  return result.settings.params.at("padding") != "off";
}

// The code on an access's line, without its comment.
QString codeOf(const Result& result, const AccessGroup& group) {
  const QString line = qs(sourceBehind(result).value_or("")).split('\n').value(group.line - 1);
  return line.section("//", 0, 0).trimmed();
}

// For a table with no note under it to say so.
Column derivedGflopsColumn() {
  return {say("GFLOPS (derived)"), gflopsColumn().cell};
}

class HomeworkWriter {
 public:
  explicit HomeworkWriter(const Homework& homework) : homework_(homework), scene_(homework.scene) {}

  Document write() {
    addOpening(document_, say("Matrix multiplication on the GPU: homework report"), scene_);
    const auto& tasks = homeworkTasks();
    writeTiles(tasks.at(0));
    writeCounters(tasks.at(1));
    writeDevice(tasks.at(2));
    writeRoofline(tasks.at(3));
    writeOptimisations(tasks.at(4));
    writeMethod();
    return std::move(document_);
  }

 private:
  // Returns the task's results that have a measurement, and says which have none.
  Results begin(const QString& heading, const HomeworkTask& task) {
    document_.add(Style::Heading, heading);
    const Results all = homework_.resultsOf(task);
    const Results lacking = those(all, [](const Result& result) { return !result.measurement; });
    if (!lacking.empty())
      addMissing(say("These runs are missing, hidden or failed: %1.", listOf(scene_, lacking)),
                 task);
    return those(all, [](const Result& result) { return result.measurement.has_value(); });
  }

  void addMissing(const QString& what, const HomeworkTask& task, const Message& why = {}) {
    const QString how =
        say("To add them, export the report from the window and choose “Run and write”. Or run "
            "“roofline-engine lesson %1 --trace --counters -o FILE”, and export that file.",
            task.lesson);
    document_.add(Style::Missing, what + ' ' + (why.empty() ? how : shortened(words(why), 220)));
  }

  void noteNoEvidence(const Results& results, Task evidence, const HomeworkTask& task) {
    const bool trace = evidence == Task::Trace;
    const Results lacking = those(results, [&](const Result& result) {
      return trace ? !tracedConflicts(scene_, result)
                   : scene_.store->counters(result.id) == nullptr;
    });
    if (lacking.empty()) return;
    const auto& reasons = trace ? homework_.whyNoTrace : homework_.whyNoCounters;
    const std::string& id = lacking.front()->id;
    addMissing(trace ? say("These runs have no trace of their memory accesses: %1.",
                           listOf(scene_, lacking))
                     : say("These runs have no hardware counters, which need a permission that "
                           "many machines do not give: %1.",
                           listOf(scene_, lacking)),
               task, reasons.contains(id) ? reasons.at(id) : Message{});
  }

  Evidence evidence(const Result& result) const { return evidenceOf(*scene_.store, result); }

  // Empty for a run of another problem, whose time says nothing about the base's.
  static Column speedUpColumn(const Result* base) {
    return {say("Speed-up"), [base](const Result& result) {
              if (base == nullptr || !base->measurement ||
                  problemKey(result.settings) != problemKey(base->settings))
                return Cell{};
              const double ratio =
                  base->measurement.value().time.median / result.measurement.value().time.median;
              return Cell{qs(formatRatio(ratio)), ratio};
            }};
  }

  void writeTiles(const HomeworkTask& task) {
    const Results results = begin(say("Task 1: Tile size and padding"), task);
    const Results sweep = those(results, std::not_fn(isPadded));
    if (!sweep.empty()) {
      const QString title = problemLabel(sweep.front()->settings);
      document_.add("task-1-tiles", title, barsOf(scene_, title, sweep));
      document_.add(tableWith(scene_, sweep,
                              {timeColumn(scene_), derivedGflopsColumn(), verdictColumn(scene_)}));
    }
    for (const Result* padded : those(results, isPadded)) {
      Results pair = those(sweep, [&](const Result& result) {
        return result.settings == paddingTwin(padded->settings);
      });
      pair.push_back(padded);
      writePadding(pair, task);
    }
    addRoom(document_, say("How does the tile size change the speed? Did padding make the kernel "
                           "faster or slower, and why?"));
  }

  // The padded run is last. Its unpadded twin is before it, unless that is missing.
  void writePadding(const Results& pair, const HomeworkTask& task) {
    const std::string& tile = pair.back()->settings.params.at("tile");
    noteNoEvidence(pair, Task::Trace, task);
    document_.add(Style::Body, say("Padding adds one column to A's tile: As[%1][%1] becomes "
                                   "As[%1][%1 + 1]. B's tile is not padded.",
                                   tile));
    const auto sharedLoads = [this](double AccessGroup::*field) {
      return [this, field](const Result& result) {
        return wholeCell(evidence(result).traced(field, Space::Shared, Direction::Load));
      };
    };
    Table table = tableWith(scene_, pair,
                            {timeColumn(scene_),
                             gflopsColumn(),
                             speedUpColumn(pair.size() > 1 ? pair.front() : nullptr),
                             {say("Shared loads"), sharedLoads(&AccessGroup::executed)},
                             {say("Their wavefronts"), sharedLoads(&AccessGroup::wavefronts)},
                             {say("Conflicts"), [this](const Result& result) {
                                return wholeCell(tracedConflicts(scene_, result));
                              }}});
    table.headings.front() = controlTitle(pair.back()->settings, "padding");
    for (std::size_t row = 0; row < pair.size(); ++row)
      table.rows[row].front() = {choiceTitle(pair[row]->settings, "padding")};
    document_.add(table);
    document_.add(Style::Note, paddingNote(pair));
    writeBanks(*pair.back());
  }

  QString paddingNote(const Results& pair) const {
    QStringList notes{say("All but the time is derived.")};
    QStringList counted;
    for (const Result* result : pair) {
      if (tracedConflicts(scene_, *result)) {
        notes << say(
            "The counts come from a trace, and cover both tiles in the whole grid. A wavefront is "
            "one turn of shared memory, and a conflict adds turns.");
      }
      const auto loads = evidence(*result).counter(metric::loadConflicts);
      const auto stores = evidence(*result).counter(metric::storeConflicts);
      if (loads && stores) counted << qs(formatCount(*loads + *stores));
    }
    notes.removeDuplicates();
    if (counted.size() == 2) {
      notes << say(
          "The hardware's conflict counters (%1) read %2 before and %3 after, but they "
          "include arbitration: see task 2.",
          measuredWord(scene_), counted.front(), counted.back());
    }
    return notes.join(' ');
  }

  // The padded run is selected, because its twin is the unpadded one; the reverse is not true.
  void writeBanks(const Result& padded) {
    const Scene scene = focusedOn(scene_, padded);
    const std::size_t group = mostTellingGroup(scene);
    const std::vector<BankPanel> panels = bankPanels(scene, group);
    if (panels.empty()) return;
    const AccessGroup& access = *panels.back().group;
    document_.add("task-1-banks", accessTitle(access), banksOf(scene, group));
    const QString what = accessTitle(access) + " · " + codeOf(padded, access);
    document_.add(Style::Note, say("One warp's access, from the trace. %1", what));
  }

  void writeCounters(const HomeworkTask& task) {
    const Results results = begin(say("Task 2: Memory-bound or compute-bound?"), task);
    noteNoEvidence(results, Task::Counters, task);
    noteNoEvidence(results, Task::Trace, task);
    const Column problem{say("Problem"),
                         [](const Result& result) { return Cell{problemLabel(result.settings)}; }};
    document_.add(tableWith(scene_, results, {problem, timeColumn(scene_), derivedGflopsColumn()}));
    addCounters(document_, scene_, results);
    addVerdicts(document_, scene_, results);
    addDemands(document_, "task-2-resources", scene_, results);
    addRoom(document_, say("Why does each metric differ between the two kernels? Is each kernel "
                           "memory-bound or compute-bound, and which numbers show it?"));
  }

  void writeDevice(const HomeworkTask& task) {
    const Results results = begin(say("Task 3: The GPU and its peak"), task);
    addDevice(document_, scene_);
    QStringList notes;
    const auto peak = roofOf(*scene_.card, Resource::Fp32);
    for (const Result* result : peak ? results : Results{}) {
      const double gflops = result->measurement.value().gflops();
      const double rate = peak.value_or(Roof{}).rate;
      notes << say("The matmul (%1) reaches %2 / %3 GFLOPS = %4 of the FP32 peak (derived).",
                   labelOf(scene_, *result) + " · " + qs(formatSize(result->settings.size)),
                   formatNumber(gflops), formatNumber(rate), formatPercent(gflops / rate));
    }
    notes << say("The device-query program is code/main/device-query.cu.");
    document_.add(Style::Body, notes.join(' '));
    addRoom(document_, say("What keeps the matmul from reaching the peak?"));
  }

  void writeRoofline(const HomeworkTask& task) {
    const Results results = begin(say("Task 4: The Roofline"), task);
    if (!results.empty()) {
      Scene scene = focusedOn(scene_, *results.back());
      scene.results = results;
      scene.filter = task.runs;
      document_.add("task-4-roofline", say("Roofline"), rooflineOf(scene));
      addRooflineTable(document_, scene_, results);
    }
    addRoom(document_, say("How far is each kernel from its roof, and why?"));
  }

  void writeOptimisations(const HomeworkTask& task) {
    Results results = begin(say("Task 5: Further optimisation"), task);
    // In the order of the catalog's ladder.
    std::ranges::sort(results, {},
                      [](const Result* result) { return findStep(result->settings.kernel); });
    results.insert(results.end(), homework_.edits.begin(), homework_.edits.end());
    const Result* base = homework_.resultsOf(task).front();
    const auto comparable = [&](const Result& result) {
      return problemKey(result.settings) == problemKey(base->settings);
    };
    if (const Results drawn = those(results, comparable); !drawn.empty()) {
      const QString title = problemLabel(base->settings);
      document_.add("task-5-optimisations", title, barsOf(scene_, title, drawn));
    }
    Table table = tableWith(scene_, results,
                            {timeColumn(scene_), gflopsColumn(), speedUpColumn(base),
                             ofRoofColumn(scene_), verdictColumn(scene_)});
    for (std::size_t row = 0; row < results.size(); ++row) {
      if (!comparable(*results[row]))
        table.rows[row].front().text += " · " + problemLabel(results[row]->settings);
    }
    document_.add(table);
    if (!results.empty()) document_.add(Style::Note, optimisationsNote(*base));
    addRoom(document_, say("Choose one technique, or your own edit. What does it change, and why "
                           "does the speed change?"));
  }

  QString optimisationsNote(const Result& base) const {
    QStringList notes{say("All but the time is derived.")};
    if (base.measurement) notes << say("The speed-up is over the first row.");
    notes << say(
        "The float4 kernel also keeps 8×8 sums per thread, up from 4×4, and double "
        "buffering builds on it.");
    if (!homework_.edits.empty()) {
      notes << say(
          "Edited kernels: %1, at the end of the table. The others are Roofline Lab's own, "
          "and NVIDIA's cuBLAS.",
          homework_.edits.size());
    }
    if (homework_.editsLeftOut > 0)
      notes << say("More edits, in tables/results.csv: %1.", homework_.editsLeftOut);
    return notes.join(' ');
  }

  void writeMethod() {
    document_.add(Style::Heading, say("Method"));
    document_.add(
        Style::Note,
        say("Each kernel was checked against an fp64 reference before it was timed. A time is the "
            "median of up to 15 launches between CUDA events, after a warm-up and with L2 emptied. "
            "Verdicts are derived from traces, counts and counters. The records are in "
            "results.jsonl. In code/, “make run” builds and runs the kernels with nvcc alone. Line "
            "numbers refer to the files in code/kernels/."));
    addCautions(document_, scene_, scene_.results);
    if (homework_.othersLeftOut) {
      document_.add(Style::Note,
                    say("Results from other files or GPUs are not compared here. They are in "
                        "tables/results.csv."));
    }
  }

  const Homework& homework_;
  const Scene& scene_;
  Document document_;
};

}  // namespace

Document homeworkReport(const Homework& homework) {
  return HomeworkWriter(homework).write();
}

}  // namespace roofline::ui::report
