#include "app/desktop/export_command.h"

#include <QCommandLineParser>
#include <QFileInfo>
#include <set>

#include "app/base/size_text.h"
#include "app/catalog/catalog.h"
#include "app/catalog/identity.h"
#include "app/records/opened_files.h"
#include "app/session/history.h"
#include "ui/export/export.h"
#include "ui/export/report_pack.h"
#include "ui/models/words.h"

namespace roofline::desktop {
namespace {

// Returns the option's place among the choices; the first is the default.
int choiceOf(const QCommandLineParser& parser, const QString& option, const QStringList& choices) {
  const auto index = parser.isSet(option) ? choices.indexOf(parser.value(option)) : 0;
  if (index < 0) throw Error(phrase("--%1 is one of: %2.", option, choices.join(", ")));
  return static_cast<int>(index);
}

// The text as a size of one, two and three extents, as far as it can be read so.
std::vector<Size> readingsOf(const std::string& text) {
  std::vector<Size> sizes;
  Message firstProblem;
  for (std::size_t dimensions = 1; dimensions <= 3; ++dimensions) {
    try {
      sizes.push_back(parseSize(text, dimensions));
    } catch (const Error& error) {
      if (firstProblem.empty()) firstProblem = error.message();
    }
  }
  if (sizes.empty()) throw Error(firstProblem);
  return sizes;
}

// Passes a result that matches one value of each option that is given.
class Filter {
 public:
  explicit Filter(const QCommandLineParser& parser) {
    for (const auto& name : parser.values("kernel")) kernelSeen_[name.toStdString()] = false;
    for (const auto& name : parser.values("dtype")) dtypes_.insert(dtypeNamed(name.toStdString()));
    for (const auto& text : parser.values("size"))
      std::ranges::copy(readingsOf(text.toStdString()), std::inserter(sizes_, sizes_.end()));
  }

  bool passes(const Settings& settings) {
    bool named = kernelSeen_.empty();
    for (auto& [name, seen] : kernelSeen_) {
      if (name == settings.kernel || name == settings.experiment()) named = seen = true;
    }
    return named && (dtypes_.empty() || dtypes_.contains(settings.dtype)) &&
           (sizes_.empty() || sizes_.contains(settings.size));
  }

  // A mistyped name among several would otherwise leave its results out without a word.
  void requireEveryKernel() const {
    for (const auto& [name, seen] : kernelSeen_) {
      if (!seen) throw Error(phrase("These files have no result of “%1”.", name));
    }
  }

 private:
  std::map<std::string, bool> kernelSeen_;
  std::set<Dtype> dtypes_;
  std::set<Size> sizes_;
};

ResultStore load(const QCommandLineParser& parser) {
  if (parser.positionalArguments().isEmpty())
    throw Error(phrase("Name at least one results file."));
  ResultStore store;
  OpenedFiles files;
  Filter filter(parser);
  for (const auto& path : parser.positionalArguments()) {
    if (QFileInfo(path) == QFileInfo(parser.value("output")))
      throw Error(phrase("%1 is an input, and would be overwritten.", path));
    const auto file = QFileInfo(path).filesystemFilePath();
    FileContents contents = readResults(file);
    if (contents.skippedLines > 0) fmt::print(stderr, "{}\n", ui::words(damageIn(contents)));
    std::erase_if(contents.records, [&](const Record& record) {
      const auto* result = std::get_if<Result>(&record);
      return result != nullptr && !filter.passes(result->settings);
    });
    updateLines(contents.records);
    files.add(store, file, contents.records);
  }
  filter.requireEveryKernel();
  return store;
}

}  // namespace

void runExport(const QStringList& arguments) {
  QStringList subjects(Names<ui::Exhibit>::values.begin(), Names<ui::Exhibit>::values.end());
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
       {"size", "Only this size; may be repeated.", "SIZE"},
       {"dtype", "Only this data type; may be repeated.", "DTYPE"},
       {"bars", "time, throughput or end-to-end.", "MODE"},
       {"bytes", "minimum, by-level or requested: what the Roofline's x axis counts.", "BYTES"},
       {"build-sources",
        "Let the report's make build the edited kernels in these files. Give this only for your "
        "own."},
       {"language", "en or zh; the system's by default.", "LANGUAGE"}});
  if (!parser.parse(arguments)) throw Error(phrase("%1", parser.errorText()));
  if (parser.isSet("help")) parser.showHelp();
  if (!parser.isSet("what") || !parser.isSet("output"))
    throw Error(phrase("Give both --what and -o."));
  ui::setLanguage(parser.isSet("language")
                      ? static_cast<ui::Language>(choiceOf(parser, "language", {"en", "zh"}))
                      : ui::systemLanguage());
  const int subject = choiceOf(parser, "what", subjects);
  ui::ViewOptions options{.bars = static_cast<ui::BarMode>(
                              choiceOf(parser, "bars", {"time", "throughput", "end-to-end"})),
                          .allCards = true,
                          .allProblems = true};
  options.setRoofline(static_cast<session::RooflineView>(
      choiceOf(parser, "bytes", {"minimum", "by-level", "requested"})));

  const ResultStore store = load(parser);
  const auto results = store.current();
  if (store.cards().empty() || (results.empty() && subjects[subject] != "device")) {
    throw Error(
        phrase("Nothing to export. %c").because(phrase("No result in these files matches.")));
  }
  ui::Scene scene = session::sceneOf(
      store, results.empty() ? store.cards().begin()->first : results.back()->device, options);
  scene.options.allCards = std::ranges::any_of(
      results, [&](const Result* result) { return result->device != scene.card->device.id; });
  if (QStringList{"banks", "block", "traffic"}.contains(subjects[subject])) {
    // The last result may be a library's, which has no trace.
    for (const Result* result : results) {
      if (result->measurement && store.trace(result->id) != nullptr) scene.selected = result;
    }
  }
  if (subjects[subject] == "report") {
    const auto trusted = [&](const Result&) { return parser.isSet("build-sources"); };
    if (!ui::writeReportPack(parser.value("output"), scene, trusted))
      fmt::print(stderr, "{}\n", ui::say("The report says what is still missing."));
    return;
  }
  ui::exportTo(parser.value("output"), scene, static_cast<ui::Exhibit>(subject));
}

}  // namespace roofline::desktop
