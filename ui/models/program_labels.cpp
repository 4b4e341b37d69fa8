#include "ui/models/program_labels.h"

#include <algorithm>

#include "app/analysis/program_text.h"
#include "app/analysis/verdict.h"
#include "app/base/format.h"
#include "ui/models/labels.h"
#include "ui/models/words.h"

namespace roofline::ui {

QString runTitle(const ProgramRun& run) {
  if (run.status == Status::CompileError) return say("Build error");
  if (run.wallMs == 0) return say("Not run");
  if (run.exitCode) return say("Exit code %1", *run.exitCode);
  return run.status == Status::Timeout ? say("Stopped") : say("Crashed");
}

QString timelineNote(const ProgramRun& run) {
  const bool joined =
      std::ranges::any_of(run.spans, [](const Span& span) { return span.count > 1; });
  return words(sentences(
      {describeGaps(run),
       joined ? phrase("A pale stretch is many short ones with gaps between them.") : Message{}}));
}

QStringList programNotes(const Scene& scene, const Result& result) {
  if (!result.inProgram) return {};
  QStringList notes{words(describeTimes(result, scene.cardOf(result))),
                    result.measurement ? words(result.message) : QString(),
                    words(describeCounting(result))};
  notes.removeAll({});
  return notes;
}

Table kernelsTable(const Scene& scene) {
  Table table{
      {say("Kernel"), say("Share"), say("In the program"), say("Replayed"), say("Verdict")}};
  const std::vector<const Result*> results = scene.ofProgram();
  const QStringList labels = distinctLabels(scene, results);
  const auto timeCell = [](bool known, double ms) {
    return known ? Cell{qs(formatTime(ms)), ms} : Cell{"", 0};
  };
  for (qsizetype i = 0; i < labels.size(); ++i) {
    const Result& result = *results[i];
    const InProgram& inside = result.inProgram.value();
    const bool ran = inside.launches > 0;
    QString verdict = statusTitle(scene, result);
    if (result.measurement)
      verdict = scene.store->profile(result.id) != nullptr
                    ? words(judge(evidenceOf(*scene.store, result)).headline)
                    : QString();
    table.rows.push_back({{labels[i], {}, tooltipOf(scene, result)},

                          {ran ? qs(formatPercent(inside.share)) : "", inside.share},
                          timeCell(ran && !inside.unlike, inside.medianMs),
                          timeCell(result.measurement.has_value(),
                                   result.measurement ? result.measurement->time.median : 0),
                          {verdict, {}, (verdict + '\n' + words(result.message)).trimmed()}});
  }
  return table;
}

}  // namespace roofline::ui
