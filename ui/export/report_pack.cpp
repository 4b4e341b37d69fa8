#include "ui/export/report_pack.h"

#include <QBuffer>
#include <QDir>
#include <QTemporaryDir>
#include <algorithm>
#include <set>

#include "app/records/results_file.h"
#include "app/records/snapshot.h"
#include "app/session/write_file.h"
#include "ui/models/labels.h"
#include "ui/models/tables.h"

namespace roofline::ui {
namespace {

QByteArray pngOf(const Drawing& drawing) {
  QBuffer buffer;
  if (!imageOf(drawing).save(&buffer, "PNG"))
    throw Error(phrase("The picture is too large to encode."));
  return buffer.data();
}

bool saysSomethingIsMissing(const report::Block& block) {
  const auto* paragraph = std::get_if<report::Paragraph>(&block);
  return paragraph != nullptr && paragraph->style == report::Style::Missing;
}

class Pack {
 public:
  Pack(const QString& folder, const Scene& scene) : folder_(folder), scene_(scene) {}

  // Returns whether the report is complete.
  bool write(const Trust& trusted, const report::WhyMissing& whyMissing) {
    save("results.jsonl",
         QByteArray::fromStdString(encodeAll(recordsOf(*scene_.store, scene_.results))));
    writeTables();
    writeCharts();
    if (scene_.program != nullptr) return writeReport(report::programReport(scene_));
    const report::Homework homework(scene_, authorOf(scene_.results, scene_.card->device.id),
                                    whyMissing);
    writeCode(homework, trusted);
    return writeReport(report::homeworkReport(homework));
  }

 private:
  static constexpr std::size_t mostProblems = 12;

  bool writeReport(report::Document document) const {
    for (report::Block& block : document.blocks) {
      auto* picture = std::get_if<report::Picture>(&block);
      if (picture == nullptr) continue;
      picture->png = pngOf(picture->drawing);
      save("figures/" + picture->name + ".png", picture->png);
    }
    const std::vector<report::Place> places = report::paginate(document);
    save("report.pdf", report::pdfOf(document, places));
    save("report.docx", report::docxOf(document, places));
    save("report.md",
         (report::markdownOf(document) + "\n## " + say("All results") + "\n\n" + appendix_)
             .toUtf8());
    return std::ranges::none_of(document.blocks, saysSomethingIsMissing);
  }

  void writeCode(const report::Homework& homework, const Trust& trusted) {
    // Only the last results get a program, and the report's own must be among them.
    std::vector<const Result*> results = scene_.results;
    std::stable_partition(results.begin(), results.end(), [&](const Result* result) {
      return homework.store.find(result->id) == nullptr;
    });
    bool allBuilt = true;
    for (const auto& [path, content] : standaloneProject(results, *scene_.store, trusted)) {
      save("code/" + qs(path), QByteArray::fromStdString(content));
      allBuilt = allBuilt && !path.starts_with("not-built/");
    }
    if (allBuilt) return;
    appendix_ += '\n' +
                 say("Source that came from another file and was never run here, or that this "
                     "version cannot launch, is in `code/not-built/`, "
                     "as text. `make` does not build it.") +
                 '\n';
  }

  void writeTables() {
    // The page gets the first columns and the last, which says whose a result is.
    Table results = tableOf(scene_, Exhibit::Results);
    const auto shorten = [](auto& row) { row.erase(row.begin() + 9, row.end() - 1); };
    shorten(results.headings);
    std::ranges::for_each(results.rows, shorten);
    appendix_ += toMarkdown(results) + '\n';
    table("results", Exhibit::Results);
    table("device", Exhibit::Device);
    if (!countersTable(scene_, /*otherProblems=*/true).rows.empty())
      table("counters", Exhibit::Counters);
  }

  // Of all the results, whether the homework asks for them or not.
  void writeCharts() {
    std::set<std::string> problems;
    for (auto result = scene_.results.rbegin(); result != scene_.results.rend(); ++result) {
      if (problems.size() >= mostProblems ||
          !problems.insert(problemKey((*result)->settings)).second)
        continue;
      Scene scene = scene_;
      scene.selected = *result;
      scene.options.bars = BarMode::Time;
      picture(QString("timing-%1").arg(problems.size()), scene, Exhibit::Timing,
              problemLabel((*result)->settings));
    }
    picture("roofline", scene_, Exhibit::Roofline, say("Roofline"));
    if (scene_.program != nullptr && !scene_.program->spans.empty())
      picture("timeline", scene_, Exhibit::Timeline, say("Program timeline"));
    const Result* selected = scene_.measured();
    if (selected == nullptr || !selected->measurement.value().onGpu()) return;
    picture("why", scene_, Exhibit::Why, fullLabel(scene_, *selected));
    const Trace* trace = scene_.store->trace(selected->id);
    if (trace != nullptr && !trace->groups.empty())
      picture("banks", scene_, Exhibit::Banks, fullLabel(scene_, *selected));
  }

  QString pathOf(const QString& name) const {
    QString path = folder_ + '/' + name;
    if (!QDir().mkpath(QFileInfo(path).path()))
      throw Error(phrase("Cannot make the folder %1.", QFileInfo(path).path()));
    return path;
  }
  void save(const QString& name, const QByteArray& bytes) const {
    session::writeFile(pathOf(name), bytes);
  }
  void link(const QString& path, const QString& caption = {}) {
    appendix_ += ("- [" + path + "](" + path + ") " + escapeMarkdown(caption)).trimmed() + '\n';
  }

  void picture(const QString& name, const Scene& scene, Exhibit subject, const QString& caption) {
    for (const char* format : {".png", ".pdf", ".svg"})
      exportTo(pathOf("figures/" + name + format), scene, subject);
    link("figures/" + name + ".png", caption);
  }

  void table(const QString& name, Exhibit subject) {
    exportTo(pathOf("tables/" + name + ".csv"), scene_, subject);
    link("tables/" + name + ".csv");
  }

  QString folder_;
  const Scene& scene_;
  QString appendix_;  // Only the Markdown has it, because only that has no page limit.
};

// A lesson's narrower choice of runs does not count: it ends with the lesson.
Scene withOnlyWhatIsShown(Scene scene) {
  const auto unseen = [&](const Result* result) {
    if (result == nullptr || scene.store->markOf(*result).hidden) return true;
    return (!result->measurement && result->status != Status::TimeOnly) ||
           !scene.passesFilter(*result);
  };
  scene.filter.clear();
  scene.options.allProblems = true;
  std::erase_if(scene.results, unseen);
  if (unseen(scene.selected))
    scene.selected = scene.results.empty() ? nullptr : scene.results.back();
  if (unseen(scene.previous)) scene.previous = nullptr;
  return scene;
}

}  // namespace

void requireFreeFolder(const QString& folder) {
  const QFileInfo info(QDir::cleanPath(QFileInfo(folder).absoluteFilePath()));
  const auto anything = QDir::AllEntries | QDir::NoDotAndDotDot | QDir::Hidden;
  if (info.exists() && !(info.isDir() && QDir(info.filePath()).isEmpty(anything)))
    throw Error(phrase("%1 already holds files. Choose a new or empty folder.", folder));
}

bool writeReportPack(const QString& folder, const Scene& scene, const Trust& trusted,
                     const report::WhyMissing& whyMissing) {
  const Scene shown = withOnlyWhatIsShown(scene);
  if (shown.results.empty()) {
    throw Error(phrase("Nothing to export. %c").because(phrase("No results yet.")));
  }
  requireFreeFolder(folder);
  const QString target = QDir::cleanPath(QFileInfo(folder).absoluteFilePath());
  const QTemporaryDir staging(target + ".unfinished-XXXXXX");
  if (!staging.isValid())
    throw Error(phrase("Cannot write %1: %2.", folder, staging.errorString()));
  const bool complete = Pack(staging.filePath("pack"), shown).write(trusted, whyMissing);
  QDir().rmdir(target);
  if (!QDir().rename(staging.filePath("pack"), target))
    throw Error(phrase("Cannot make the folder %1.", folder));
  return complete;
}

}  // namespace roofline::ui
