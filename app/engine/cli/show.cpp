#include "app/engine/cli/show.h"

#include <algorithm>
#include <set>

#include "app/analysis/program_text.h"
#include "app/base/format.h"
#include "app/catalog/identity.h"
#include "app/engine/cli/commands.h"
#include "app/engine/cli/show_parts.h"
#include "app/records/results_file.h"
#include "app/records/snapshot.h"

namespace roofline::show {
namespace {

// As many as a chart has room for.
constexpr std::size_t mostResults = 12;

void load(ResultStore& store, const std::filesystem::path& path) {
  FileContents contents = readResults(path);
  if (contents.skippedLines > 0) {
    fmt::print(stderr, "{}\n",
               words(phrase("Damaged lines were skipped: %1. All others were read. The first: %c",
                            contents.skippedLines)
                         .because(contents.firstProblem)));
  }
  updateLines(contents.records);
  for (const Record& record : contents.records) store.add(record);
}

// `lesson` runs neither a sample program nor a kernel that is meant to fail.
bool onlyRecorded(const LessonStep& step) {
  return !step.program.empty() || step.source;
}

ResultStore recordingFor(const Lesson& lesson, const ShowOptions& options) {
  ResultStore store;
  if (options.recording.empty()) return store;
  std::set<std::string> names;
  for (const LessonStep& step : lesson.steps) {
    if (onlyRecorded(step)) names.insert(step.source ? "mistakes" : "programs");
    if (onlyRecorded(step) || !options.file.empty()) continue;
    for (const LessonRun& run : step.runs) names.insert(run.settings.experiment());
  }
  for (const std::string& name : names)
    load(store, std::filesystem::path(options.recording) / (name + ".jsonl"));
  return store;
}

// What `lesson` must be given for the answers to have their numbers.
std::set<std::string> optionsFor(const Lesson& lesson) {
  std::set<std::string> options{"--trace", "--roofs"};
  for (const LessonStep& step : lesson.steps) {
    if (step.chart == "end-to-end") options.insert("--transfers");
    if (step.counters) options.insert("--counters");
    for (const Placeholder& each : placeholdersIn(step.explanation.english)) {
      if (each.object.starts_with("copy_")) options.insert("--transfers");
      if (each.object.ends_with("_throughput")) options.insert("--counters");
    }
  }
  return options;
}

Results currentOf(const ResultStore& store, const ProgramRun& run) {
  Results results = store.resultsOf(run.id);
  std::erase_if(results, [&](const Result* each) { return store.currentFor(*each) != each; });
  return results;
}

// Keeps the failures, then a program's longest kernels or else the latest runs, in their order.
void keepFew(Results& results, std::vector<std::string>& notes) {
  if (results.size() <= mostResults) return;
  notes.push_back(say("More results (%1) are in the file. The window shows them all.",
                      results.size() - mostResults));
  Results ranked(results.rbegin(), results.rend());
  std::ranges::stable_sort(ranked, std::greater{}, [](const Result* each) {
    return std::pair(each->check == CheckStatus::Failed,
                     each->inProgram.value_or(InProgram{}).share);
  });
  ranked.resize(mostResults);
  std::erase_if(results, [&](const Result* each) { return std::ranges::count(ranked, each) == 0; });
}

std::vector<std::string> notesOf(const Section& section) {
  std::vector<Message> notes;
  if (const ProgramRun* run = section.program)
    notes = {run->message, describeTotals(*run), describeGaps(*run)};
  const LessonStep& step = section.step;
  for (const LessonRun& run : step.runs) {
    if (section.resultOf(run.settings) == nullptr)
      notes.push_back(
          phrase("There is no result of the run “%1” (%2).", run.name, run.settings.kernel));
  }
  if (step.page == "memory" || step.page == "source")
    notes.push_back(
        phrase("In the window, this step also shows the kernel's code or its memory accesses."));
  std::vector<std::string> lines;
  for (const Message& note : notes) {
    if (!note.empty()) lines.push_back(words(note));
  }
  return lines;
}

// Gathers the sections, and the records behind them.
class Page {
 public:
  void addFile(const ResultStore& store) {
    std::map<std::string, Results> byProblem;
    for (const Result* result : store.current()) {
      if (!result->inProgram)
        byProblem[result->device + result->owner + problemKey(result->settings)].push_back(result);
    }
    for (const auto& [key, results] : byProblem) {
      add({store, store.card(results.front()->device), plain_, results},
          problemLabel(results.front()->settings));
    }
    for (const ProgramRun& run : store.runs()) {
      const Results results = currentOf(store, run);
      if (!results.empty() || &run == &store.runs().back())
        add({store, cardOf(store, run.device), plain_, results, &run}, run.name);
    }
  }

  void addStep(const LessonStep& step, const ResultStore& store) {
    if (step.entered && step.runs.empty()) {
      const Entered entry = readEntry(*step.entered);
      const ResultStore own = storeOf({entry.device, entry.result});
      return add({own, own.card(entry.device.id), step, own.current()}, words(step.question));
    }
    // A file may hold several cards, and a lesson compares runs on one.
    const Results all = store.current();
    Section section{store, cardOf(store, all.empty() ? "" : all.back()->device), step, all};
    std::erase_if(section.results, [&](const Result* each) {
      return each->device != all.back()->device || each->owner != all.back()->owner;
    });
    Results chosen;
    for (const LessonRun& run : step.runs) {
      if (const Result* result = section.resultOf(run.settings)) chosen.push_back(result);
    }
    const auto run = std::ranges::find(store.runs(), step.program + ".cu", &ProgramRun::name);
    if (!step.program.empty() && run != store.runs().end()) section.program = &*run;
    section.results = section.program != nullptr ? currentOf(store, *run) : chosen;
    add(section, words(step.question));
  }

  const Json& sections() const { return sections_; }

  void save(const std::string& path) const {
    // Results are only ever added to a file, and only to a results file.
    if (holdsSomething(path)) readResults(path);
    ResultsAppender file(path);
    for (const Record& record : recordsOf(shown_)) file.append(record);
  }

 private:
  const Card& cardOf(const ResultStore& store, const std::string& id) const {
    return store.cards().contains(id) ? store.card(id) : noCard_;
  }

  void add(Section section, const std::string& title) {
    if (!section.card.device.entered || &section.step == &plain_) {
      for (const Record& record : recordsOf(section.store, section.results)) shown_.add(record);
    }
    const bool hasCard = &section.card != &noCard_;
    Json json{{"title", title}, {"stamp", hasCard ? stampOf(section) : ""}};
    // With no result, an answer's fixed words would claim what nobody has seen.
    json["answer"] = section.results.empty() ? "" : answerOf(section);
    std::vector<std::string> notes = notesOf(section);
    keepFew(section.results, notes);
    json["notes"] = notes;
    json["charts"] = barCharts(section);
    if (const auto chart = rooflineChart(section)) json["charts"].push_back(*chart);
    json["results"] = Json::array();
    for (const Result* result : section.results)
      json["results"].push_back(describe(section, *result));
    json["table"] = hasCard ? tableOf(section) : Table{};
    sections_.push_back(json);
  }

  const LessonStep plain_{};
  const Card noCard_{};
  Json sections_ = Json::array();
  ResultStore shown_;
};

Lesson lessonNamed(const std::string& name) {
  std::vector<std::string> names;
  for (const Lesson& lesson : builtInLessons()) {
    if (lesson.name == name) return lesson;
    names.push_back(lesson.name);
  }
  if (std::filesystem::exists(name)) return readLesson(name);
  throw Error(
      phrase("“%1” is neither a lesson nor a file. The lessons are: %2.", name, join(names, ", ")));
}

}  // namespace

Results Section::measured() const {
  Results chosen = results;
  std::erase_if(chosen, [](const Result* result) { return !result->measurement; });
  return chosen;
}

std::ptrdiff_t Section::styleOf(const Result& result) const {
  return std::ranges::find(results, &result) - results.begin();
}

const Result* Section::resultOf(const Settings& settings) const {
  const auto found = std::find_if(results.rbegin(), results.rend(), [&](const Result* result) {
    return result->settings == settings && result->source.has_value() == step.source.has_value() &&
           (!step.source ||
            result->sourceHash ==
                newResult({.settings = settings, .source = step.source}, card.device).sourceHash);
  });
  return found != results.rend() ? *found : nullptr;
}

}  // namespace roofline::show

namespace roofline {

int showResults(const ShowOptions& options) {
  if (options.file.empty() && options.lesson.empty())
    throw Error(phrase("Name a results file, a lesson, or both."));
  if (!options.translations.empty()) show::loadTranslations(options.translations);
  ResultStore own;
  if (!options.file.empty()) show::load(own, options.file);
  show::Page page;
  Json json{{"title", std::filesystem::path(options.file).filename().string()}};
  if (options.lesson.empty()) {
    page.addFile(own);
  } else {
    const Lesson lesson = show::lessonNamed(options.lesson);
    const ResultStore recording = show::recordingFor(lesson, options);
    for (const LessonStep& step : lesson.steps)
      page.addStep(step, options.file.empty() || show::onlyRecorded(step) ? recording : own);
    json["title"] = show::words(lesson.title);
    json["options"] = show::optionsFor(lesson);
  }
  json["sections"] = page.sections();
  if (!options.outputFile.empty()) page.save(options.outputFile);
  fmt::print("{}\n", json.dump(-1, ' ', false, Json::error_handler_t::replace));
  return 0;
}

}  // namespace roofline
