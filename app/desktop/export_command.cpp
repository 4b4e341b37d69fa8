#include "app/desktop/export_command.h"

#include <QCommandLineParser>
#include <QFileInfo>

#include "app/core/size_text.h"
#include "app/desktop/history.h"
#include "ui/export/export.h"
#include "ui/export/report_pack.h"
#include "ui/words.h"

namespace roofline::desktop {
namespace {

// Returns the option's place among the choices; the first is the default.
int choiceOf(const QCommandLineParser& parser, const QString& option, const QStringList& choices) {
  const auto index = parser.isSet(option) ? choices.indexOf(parser.value(option)) : 0;
  if (index < 0) throw Refusal(phrase("--%1 is one of: %2.", option, choices.join(", ")));
  return static_cast<int>(index);
}

bool matches(const QCommandLineParser& parser, const Settings& settings) {
  const QStringList kernels = parser.values("kernel");
  if (!kernels.isEmpty() && !kernels.contains(ui::qs(settings.kernel)) &&
      !kernels.contains(ui::qs(settings.experiment())))
    return false;
  if (parser.isSet("dtype") && parser.value("dtype") != ui::qs(nameOf(settings.dtype)))
    return false;
  if (!parser.isSet("size")) return true;
  const std::string text = parser.value("size").toStdString();
  for (std::size_t dimensions = 1; dimensions <= 3; ++dimensions) {
    try {
      if (parseSize(text, dimensions) == settings.size) return true;
    } catch (const Refusal&) {
      // A size with other extents belongs to another experiment.
    }
  }
  return false;
}

ResultStore load(const QCommandLineParser& parser) {
  if (parser.positionalArguments().isEmpty())
    throw Refusal(phrase("Name at least one results file."));
  ResultStore store;
  std::map<std::string, bool> wantedProblems;
  for (const auto& path : parser.positionalArguments()) {
    if (QFileInfo(path) == QFileInfo(parser.value("output")))
      throw Refusal(phrase("%1 is an input, and would be overwritten.", path));
    const FileContents contents = readResults(QFileInfo(path).filesystemFilePath());
    if (contents.skippedLines > 0) fmt::print(stderr, "{}\n", ui::words(damageIn(contents)));
    for (const auto& record : contents.records) {
      if (const auto* result = std::get_if<Result>(&record)) {
        const Settings& settings = result->settings;
        const auto [entry, isNew] =
            wantedProblems.try_emplace(settings.kernel + problemKey(settings));
        if (isNew) entry->second = matches(parser, settings);
        if (!entry->second) continue;
      }
      store.add(record);
    }
  }
  return store;
}

}  // namespace

void runExport(const QStringList& arguments) {
  QStringList subjects(Names<ui::Subject>::values.begin(), Names<ui::Subject>::values.end());
  subjects << "report";
  QCommandLineParser parser;
  parser.setApplicationDescription(
      "Exports a chart, a table or the report pack. The last result in the files is the selected "
      "one.");
  parser.addHelpOption();
  parser.addPositionalArgument("FILE", "Results files.", "export FILE...");
  parser.addOptions(
      {{"what", subjects.join(", ") + '.', "WHAT"},
       {{"o", "output"}, "Its extension picks the format; a folder for the report.", "OUT"},
       {"kernel", "Only this experiment or step; may be repeated.", "KERNEL"},
       {"size", "Only this size.", "SIZE"},
       {"dtype", "Only this data type.", "DTYPE"},
       {"bars", "time, throughput or end-to-end.", "MODE"},
       {"bytes", "minimum or requested: what the Roofline's x axis counts.", "BYTES"},
       {"language", "en or zh; the system's by default.", "LANGUAGE"}});
  if (!parser.parse(arguments)) throw Refusal(phrase("%1", parser.errorText()));
  if (parser.isSet("help")) parser.showHelp();
  if (!parser.isSet("what") || !parser.isSet("output"))
    throw Refusal(phrase("Give both --what and -o."));
  ui::setLanguage(parser.isSet("language")
                      ? static_cast<ui::Language>(choiceOf(parser, "language", {"en", "zh"}))
                      : ui::systemLanguage());
  const int subject = choiceOf(parser, "what", subjects);
  const ui::ViewOptions options{
      .bars =
          static_cast<ui::BarMode>(choiceOf(parser, "bars", {"time", "throughput", "end-to-end"})),
      .traffic = static_cast<Traffic>(choiceOf(parser, "bytes", {"minimum", "requested"})),
      .allCards = true};

  const ResultStore store = load(parser);
  const auto results = store.current();
  if (store.cards().empty() || (results.empty() && subjects[subject] != "device")) {
    throw Refusal(
        phrase("Nothing to export. %c").because(phrase("No result in these files matches.")));
  }
  ui::Scene scene = ui::sceneOf(
      store, results.empty() ? store.cards().begin()->first : results.back()->device, options);
  scene.options.allCards = std::ranges::any_of(
      results, [&](const Result* result) { return result->device != scene.card->device.id; });
  if (subjects[subject] == "banks") {
    // The last result may be a library's, which has no trace.
    for (const Result* result : results) {
      if (result->measurement && store.trace(result->id) != nullptr) scene.selected = result;
    }
  }
  if (subjects[subject] == "report") return ui::writeReportPack(parser.value("output"), scene);
  ui::exportTo(parser.value("output"), scene, static_cast<ui::Subject>(subject));
}

}  // namespace roofline::desktop
