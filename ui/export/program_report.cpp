#include <algorithm>

#include "ui/export/report_parts.h"
#include "ui/models/labels.h"
#include "ui/models/program_labels.h"

namespace roofline::ui::report {
namespace {

constexpr std::size_t mostKernelRows = 8;

void addProgramTimes(Document& document, const Scene& scene) {
  const ProgramRun& run = *scene.program;
  document.add(Style::Heading, say("Where the time went"));
  document.add(Style::Body, shortened(qs(run.name), 64) + " · " + runTitle(run) + ' ' +
                                shortened(words(run.message), 240));
  if (!run.spans.empty())
    document.add("timeline", say("Program timeline"), drawingOf(scene, Exhibit::Timeline));
  // Its second column is the share of the time.
  Table table = kernelsTable(scene);
  const std::size_t all = table.rows.size();
  std::ranges::stable_sort(table.rows, std::greater{},
                           [](const auto& row) { return row.at(1).number; });
  table.rows.resize(std::min(all, mostKernelRows));
  for (auto& row : table.rows) row.front().text = shortened(row.front().text, 64);
  document.add(table);
  QStringList notes{say("The times are %1. Shares and verdicts are derived.", measuredWord(scene))};
  if (all > mostKernelRows)
    notes << say("More kernels, in tables/results.csv: %1.", all - mostKernelRows);
  document.add(Style::Note, notes.join(' '));
  addRoom(document, say("Which part of the program takes the most time, and why?"));
}

void addProgramVerdict(Document& document, const Scene& scene, const Result& result) {
  document.add(Style::Heading, say("Memory-bound or compute-bound?"));
  addVerdicts(document, scene, {&result});
  addDemands(document, "kernel-resources", scene, {&result});
  if (scene.store->counters(result.id) == nullptr)
    document.add(Style::Body, say("No hardware counters were read for this kernel."));
  addCounters(document, scene, {&result});
  addRoom(document, say("What limits this kernel, and which numbers show it?"));
}

// Those that have a point, with the most time first.
Results mainKernels(const Scene& scene) {
  Results results = scene.drawn([](const Result&) { return true; }).results;
  std::ranges::stable_sort(results, std::greater{},
                           [](const Result* result) { return result->inProgram.value().share; });
  results.resize(std::min(results.size(), mostKernelRows));
  return results;
}

// On its own card and with the usual axes, whatever the window compares it with.
Scene programAlone(Scene scene) {
  scene.card = &scene.store->card(scene.program->device);
  scene.options = {};
  scene.previous = nullptr;
  std::erase_if(scene.results,
                [&](const Result* result) { return scene.store->runOf(*result) != scene.program; });
  return scene;
}

}  // namespace

Document programReport(const Scene& shown) {
  const Scene scene = programAlone(shown);
  Document document;
  addOpening(document, say("GPU kernel report"), scene);
  addProgramTimes(document, scene);
  if (const Result* result = scene.measured()) addProgramVerdict(document, scene, *result);
  document.add(Style::Heading, say("The device"));
  addDevice(document, scene);
  const Results kernels = mainKernels(scene);
  if (!kernels.empty()) {
    document.add(Style::Heading, say("Roofline"));
    document.add("program-roofline", say("Roofline"), rooflineOf(scene));
    addRooflineTable(document, scene, kernels);
    addRoom(document, say("How far is each kernel from its roof, and why?"));
  }
  document.add(Style::Heading, say("Method"));
  document.add(
      Style::Note,
      say("The program ran unchanged, and its answers were not checked. Times in the "
          "program are the GPU's own time stamps. A point is one of its launches, replayed "
          "alone between CUDA events, after a warm-up and with L2 emptied. Its FLOPs and "
          "bytes were counted as it ran. The records are in results.jsonl."));
  addCautions(document, scene, kernels);
  return document;
}

}  // namespace roofline::ui::report
