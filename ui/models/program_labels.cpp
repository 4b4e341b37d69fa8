#include "ui/models/program_labels.h"

#include <algorithm>

#include "app/analysis/program_text.h"
#include "app/analysis/verdict.h"
#include "app/base/format.h"
#include "ui/models/labels.h"
#include "ui/models/words.h"

namespace roofline::ui {
namespace {

QStringList numbersOf(const Result& result) {
  return qs(result.inProgram.value_or(InProgram{}).numbers).split(", ", Qt::SkipEmptyParts);
}

bool isEdit(const Result& result) {
  return result.inProgram && result.inProgram->isEdit();
}

QString labelAmong(const Scene& scene, const Result& result,
                   const std::vector<const Result*>& namesakes, bool withShape) {
  const Settings& mine = result.settings;
  const auto varies = [&](const auto& of) {
    return std::ranges::any_of(namesakes,
                               [&](const Result* other) { return of(*other) != of(result); });
  };

  QStringList parts{stepTitle(mine)};
  if (varies([](const Result& each) { return each.settings.kernel; }))
    parts.front() += qs('(' + join(parameterTypes(mine.kernel), ", ")).left(40) + ')';
  for (const std::string key : {"grid", "block", "shared"}) {
    const auto valueOf = [&](const Result& each) {
      return each.settings.params.contains(key) ? each.settings.params.at(key) : "";
    };
    if (!valueOf(result).empty() && (withShape || varies(valueOf)))
      parts << qs(key + ' ' + valueOf(result));
  }
  const qsizetype beforeNumbers = parts.size();
  for (const QString& number : numbersOf(result)) {
    if (varies([&](const Result& each) { return numbersOf(each).contains(number); }))
      parts << number;
  }
  if (result.inProgram && result.inProgram->unlike) {
    parts << say("other launches");
  } else if (parts.size() == beforeNumbers && mine.params.contains("group")) {
    parts << say("group %1", mine.params.at("group"));
  }
  if (isEdit(result)) parts << say("edit %1", result.sourceHash.substr(0, 4));
  const ProgramRun* run = scene.store->runOf(result);
  if (run != nullptr && scene.program != nullptr && run != scene.program &&
      run->name == scene.program->name)
    parts << (&result == scene.previous ? say("earlier version")
                                        : say("version %1", run->version.substr(0, 4)));
  return parts.join(say(", "));
}

}  // namespace

QString distinctKernelLabel(const Scene& scene, const Result& result,
                            const std::vector<const Result*>& namesakes) {
  return labelAmong(scene, result, namesakes, false);
}

QString fullKernelLabel(const Scene& scene, const Result& result) {
  std::vector<const Result*> sameKernel =
      scene.store->resultsOf(result.inProgram.value_or(InProgram{}).run);
  std::erase_if(sameKernel, [&](const Result* other) {
    return other->settings.kernel != result.settings.kernel;
  });
  return labelAmong(scene, result, sameKernel, true);
}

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
