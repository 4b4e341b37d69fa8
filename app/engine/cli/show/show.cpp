#include "app/engine/cli/show/show.h"

#include <algorithm>
#include <set>

#include "app/base/format.h"
#include "app/catalog/identity.h"
#include "app/engine/cli/commands.h"
#include "app/engine/cli/show/section.h"
#include "app/lessons/recorded_runs.h"
#include "app/lessons/view/answer.h"
#include "app/records/results_file.h"
#include "app/records/snapshot.h"

namespace roofline::show {
namespace {

void load(ResultStore& store, const std::filesystem::path& path) {
  FileContents contents = readResults(path);
  if (contents.skippedLines > 0) fmt::print(stderr, "{}\n", words(damageIn(contents)));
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

Scene sceneOn(const ResultStore& store, const std::string& device,
              const ViewOptions& options = {}) {
  return {.store = &store,
          .card = store.cards().contains(device) ? &store.card(device) : nullptr,
          .options = options};
}

Scene sceneOfProgram(const ResultStore& store, const ProgramRun& run,
                     const ViewOptions& options = {}) {
  Scene scene = sceneOn(store, run.device, options);
  scene.program = &run;
  scene.results = scene.ofProgram();
  return scene;
}

// Notes the runs that have no result.
Scene sceneOfStep(const ResultStore& store, const LessonStep& step, std::vector<Message>& notes) {
  const auto program = std::ranges::find(store.runs(), step.program + ".cu", &ProgramRun::name);
  if (!step.program.empty() && program != store.runs().end())
    return sceneOfProgram(store, *program, viewOptionsFor(step));
  // A file may hold several cards, and a lesson compares runs on one.
  Scene all{.results = store.current()};
  all.selected = all.focus();
  Scene scene =
      sceneOn(store, all.selected != nullptr ? all.selected->device : "", viewOptionsFor(step));
  for (const LessonRun& run : step.runs) {
    scene.filter.push_back(run.settings);
    if (const Result* result =
            all.selected != nullptr ? all.sibling(run.settings, step.source) : nullptr) {
      scene.results.push_back(result);
    } else {
      notes.push_back(
          phrase("There is no result of the run “%1” (%2).", run.name, run.settings.kernel));
    }
  }
  return scene;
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
      Scene scene = sceneOn(store, results.front()->device);
      scene.results = results;
      add(view::problemLabel(results.front()->settings, words), scene);
    }
    for (const ProgramRun& run : store.runs()) {
      const Scene scene = sceneOfProgram(store, run);
      if (!scene.results.empty() || &run == &store.runs().back()) add(run.name, scene);
    }
  }

  void addStep(LessonStep step, const ResultStore& store) {
    const std::string title = view::inLanguage(step.question, inChinese());
    std::vector<Message> notes;
    if (step.page == "memory" || step.page == "source")
      notes.push_back(
          phrase("In the window, this step also shows the kernel's code or its memory accesses."));
    if (step.entered && step.runs.empty()) {
      const Entered entry = readEntry(*step.entered);
      const ResultStore own = storeOf({entry.device, entry.result});
      return add(title, sceneOf(own, entry.device.id, viewOptionsFor(step)), step, notes,
                 /*saved=*/false);
    }
    // The comments in a broken kernel may have changed since it was recorded.
    for (const auto& [id, card] : store.cards()) {
      if (!step.source) break;
      const Request mistake{.settings = step.runs.front().settings, .source = step.source};
      if (const Result* found = findMistake(store, card.device, mistake))
        step.source = found->source;
    }
    const Scene scene = sceneOfStep(store, step, notes);
    add(title, scene, step, notes);
  }

  const Json& sections() const { return sections_; }

  void save(const std::string& path) const {
    // Results are only ever added to a file, and only to a results file.
    if (holdsSomething(path)) readResults(path);
    ResultsAppender file(path);
    for (const Record& record : recordsOf(shown_)) file.append(record);
  }

 private:
  void add(const std::string& title, const Scene& scene, const LessonStep& step = {},
           const std::vector<Message>& notes = {}, bool saved = true) {
    if (saved) {
      for (const Record& record : recordsOf(*scene.store, scene.results)) shown_.add(record);
    }
    sections_.push_back(sectionOf(scene, step, notes));
    sections_.back()["title"] = title;
  }

  Json sections_ = Json::array();
  ResultStore shown_;
};

}  // namespace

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
    Lesson lesson = lessonNamed(options.lesson);
    // On a small card, `lesson` has run smaller sizes.
    if (const Result* last = Scene{.results = own.current()}.focus())
      lesson = fittedTo(std::move(lesson), own.card(last->device).device);
    const ResultStore recording = show::recordingFor(lesson, options);
    for (const LessonStep& step : lesson.steps)
      page.addStep(step, options.file.empty() || show::onlyRecorded(step) ? recording : own);
    json["title"] = view::inLanguage(lesson.title, show::inChinese());
    json["options"] = show::optionsFor(lesson);
  }
  json["sections"] = page.sections();
  if (!options.outputFile.empty()) page.save(options.outputFile);
  fmt::print("{}\n", json.dump(-1, ' ', false, Json::error_handler_t::replace));
  return 0;
}

}  // namespace roofline
