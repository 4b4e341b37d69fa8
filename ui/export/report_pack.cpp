#include "ui/export/report_pack.h"

#include <QDir>
#include <QTemporaryDir>
#include <algorithm>
#include <set>

#include "app/records/results_file.h"
#include "app/records/snapshot.h"
#include "app/session/write_file.h"
#include "ui/export/export.h"
#include "ui/figures/figures.h"
#include "ui/models/labels.h"
#include "ui/models/program_labels.h"
#include "ui/models/tables.h"
#include "ui/models/verdict_text.h"

namespace roofline::ui {
namespace {

class Pack {
 public:
  Pack(const QString& folder, const Scene& scene) : folder_(folder), scene_(scene) {}

  void write(const Trust& trusted) {
    text_ = "# " + say("GPU kernel report") + "\n\n" +
            escapeMarkdown(stampOf(scene_, scene_.results).join("; ")) + "\n\n";
    if (scene_.program != nullptr) writeProgram(*scene_.program);
    section(say("Times and rates"));
    std::set<std::string> problems;
    for (auto result = scene_.results.rbegin(); result != scene_.results.rend(); ++result) {
      if (problems.size() < mostProblems &&
          problems.insert(problemKey((*result)->settings)).second) {
        picture(QString("timing-%1").arg(problems.size()), focusedOn(**result), Exhibit::Timing,
                problemLabel((*result)->settings));
      }
    }
    table("results", scene_, Exhibit::Results, 9);
    if (scene_.program == nullptr)
      prompt(say("Explain what tile size and padding changed, and why."));
    writeEvidence();
    section(say("The device"));
    table("device", scene_, Exhibit::Device);
    section(say("Roofline"));
    picture("roofline", scene_, Exhibit::Roofline, say("Roofline"));
    prompt(
        say("Discuss each kernel's distance from its roof, and what your optimisation changed."));
    section(say("Method"));
    scene_.program != nullptr ? writeMethodOfProgram() : writeMethodAndCode(trusted);
    save("report.md", text_.toUtf8());
    save("results.jsonl",
         QByteArray::fromStdString(encodeAll(recordsOf(*scene_.store, scene_.results))));
  }

 private:
  static constexpr std::size_t mostProblems = 12;

  void writeProgram(const ProgramRun& run) {
    section(say("Where the time went"));
    text_ +=
        escapeMarkdown(qs(run.name) + " · " + runTitle(run) + ' ' + words(run.message)) + "\n\n";
    if (!run.spans.empty()) picture("timeline", scene_, Exhibit::Timeline, say("Program timeline"));
    text_ += toMarkdown(kernelsTable(scene_)) + '\n';
  }

  void writeMethodOfProgram() {
    text_ += say("The program ran unchanged, and its answers were not checked. Times in the "
                 "program are the GPU's own time stamps. A point is one "
                 "of its launches, replayed alone between CUDA events, after a warm-up and with L2 "
                 "evicted. Its FLOPs and bytes were counted as it "
                 "ran. The records are in `results.jsonl`.") +
             '\n';
  }

  void writeMethodAndCode(const Trust& trusted) {
    text_ += say("Every kernel was checked against an fp64 reference on random inputs before it "
                 "was timed. A time is the median of up to 15 "
                 "launches between CUDA events, after a warm-up, with L2 evicted before each; the "
                 "spread is half the interquartile range. "
                 "Rates are decimal, and GB/s counts each byte of input and output once. Peaks are "
                 "derived from the device query.") +
             "\n\n" +
             say("The records are in `results.jsonl`. The kernels are in `code/`, where `make run` "
                 "builds and runs them with nvcc alone.") +
             '\n';
    const auto code = standaloneProject(scene_.results, *scene_.store, trusted);
    if (std::ranges::any_of(
            code, [](const auto& file) { return file.first.starts_with("not-built/"); })) {
      text_ += '\n' +
               say("Source that came from another file and was never run here, or that this "
                   "version cannot launch, is in `code/not-built/`, "
                   "as text. `make` does not build it.") +
               '\n';
    }
    for (const auto& [path, content] : code)
      save("code/" + qs(path), QByteArray::fromStdString(content));
  }

  Scene focusedOn(const Result& result) const {
    Scene scene = scene_;
    scene.selected = &result;
    scene.options.bars = BarMode::Time;
    return scene;
  }

  void writeEvidence() {
    section(say("Memory-bound or compute-bound?"));
    const Result* subject = scene_.measured();
    if (subject != nullptr) picture("why", scene_, Exhibit::Why, fullLabel(scene_, *subject));
    for (const QString& line : verdictLines(scene_)) text_ += escapeMarkdown(line) + "\n\n";
    if (const QStringList whatIfs = whatIfLines(scene_); !whatIfs.empty()) {
      text_ += escapeMarkdown(whatIfsHeading()) + "\n\n";
      for (const QString& line : whatIfs) text_ += "- " + escapeMarkdown(line) + '\n';
      text_ += '\n';
    }
    const Trace* trace = subject != nullptr ? scene_.store->trace(subject->id) : nullptr;
    if (trace != nullptr && !trace->groups.empty())
      picture("banks", scene_, Exhibit::Banks, say("Banks"));
    const Table counters = countersTable(scene_, /*otherProblems=*/true);
    if (counters.rows.empty()) {
      text_ += say("No hardware counters were read for this problem.") + "\n\n";
    } else {
      table("counters", scene_, Exhibit::Counters,
            std::min<qsizetype>(counters.headings.size() - 2, 7));
    }
    prompt(say("Argue from these figures what limits each kernel."));
  }

  void section(const QString& title) { text_ += "## " + title + "\n\n"; }
  void prompt(const QString& task) { text_ += "> " + say("Your analysis: %1", task) + "\n\n"; }

  QString pathOf(const QString& name) const {
    QString path = folder_ + '/' + name;
    if (!QDir().mkpath(QFileInfo(path).path()))
      throw Error(phrase("Cannot make the folder %1.", QFileInfo(path).path()));
    return path;
  }
  void save(const QString& name, const QByteArray& bytes) const {
    session::writeFile(pathOf(name), bytes);
  }

  void picture(const QString& name, const Scene& scene, Exhibit subject, const QString& caption) {
    if (subject == Exhibit::Why && !scene.measured()->measurement.value().onGpu()) return;
    for (const char* format : {".png", ".pdf", ".svg"})
      exportTo(pathOf("figures/" + name + format), scene, subject);
    text_ += "![" + escapeMarkdown(caption) + "](figures/" + name + ".png)\n\n";
  }

  // The page gets the first columns, and the file all of them.
  void table(const QString& name, const Scene& scene, Exhibit subject, qsizetype columns = 3) {
    Table table = tableOf(scene, subject);
    save("tables/" + name + ".csv", toCsv(table));
    const auto shorten = [&](auto& row) {
      // A result's last column says whose it is.
      row.erase(row.begin() + columns, row.end() - (subject == Exhibit::Results ? 1 : 0));
    };
    shorten(table.headings);
    std::ranges::for_each(table.rows, shorten);
    text_ += toMarkdown(table) + QString("\n[%1.csv](tables/%1.csv)\n\n").arg(name);
  }

  QString folder_;
  const Scene& scene_;
  QString text_;
};

// A lesson's narrower choice of runs does not count: it ends with the lesson.
Scene withOnlyWhatIsShown(Scene scene) {
  const auto unseen = [&](const Result* result) {
    if (result == nullptr || scene.store->markOf(*result).hidden) return true;
    return (!result->measurement && result->status != Status::TimeOnly) ||
           !scene.passesFilter(*result);
  };
  scene.filter.clear();
  std::erase_if(scene.results, unseen);
  if (unseen(scene.selected))
    scene.selected = scene.results.empty() ? nullptr : scene.results.back();
  if (unseen(scene.previous)) scene.previous = nullptr;
  return scene;
}

}  // namespace

void writeReportPack(const QString& folder, const Scene& scene, const Trust& trusted) {
  const Scene shown = withOnlyWhatIsShown(scene);
  if (shown.results.empty()) {
    throw Error(phrase("Nothing to export. %c").because(phrase("No results yet.")));
  }
  const QString target = QDir::cleanPath(QFileInfo(folder).absoluteFilePath());
  // A student's own writing may be in an earlier pack, so nothing is ever replaced.
  if (QFileInfo::exists(target) &&
      !(QFileInfo(target).isDir() &&
        QDir(target).isEmpty(QDir::AllEntries | QDir::NoDotAndDotDot | QDir::Hidden))) {
    throw Error(phrase("%1 already holds files. Choose a new or empty folder.", folder));
  }
  const QTemporaryDir staging(target + ".unfinished-XXXXXX");
  if (!staging.isValid())
    throw Error(phrase("Cannot write %1: %2.", folder, staging.errorString()));
  Pack(staging.filePath("pack"), shown).write(trusted);
  QDir().rmdir(target);
  if (!QDir().rename(staging.filePath("pack"), target))
    throw Error(phrase("Cannot make the folder %1.", folder));
}

}  // namespace roofline::ui
