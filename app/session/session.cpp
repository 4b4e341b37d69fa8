#include "app/session/session.h"

#include <QScopeGuard>
#include <algorithm>

#include "app/records/snapshot.h"
#include "app/session/text.h"
#include "app/session/write_file.h"

namespace roofline::session {

namespace {

bool isSource(const QString& path) {
  return isSourceFile(QFileInfo(path).filesystemFilePath());
}

}  // namespace

Session::Session(const Options& options) : options_(options) {
  announcer_.setSingleShot(true);
  connect(&announcer_, &QTimer::timeout, this, &Session::changed);
  connect(&library_, &ResultLibrary::changed, this, &Session::touch);
  connect(&history_, &History::notice, this, &Session::notice);
  connect(&live_, &LiveBackend::notice, this, &Session::notice);
  connect(&live_, &LiveBackend::setUpChanged, this, &Session::setUpChanged);
  connect(&live_, &LiveBackend::setUpFinished, this, [this] { cards_.forgetChoice(); });
  connect(&queue_, &RunQueue::activityChanged, this, &Session::activityChanged);
  connect(&queue_, &RunQueue::started, this, [this](const Job& job) {
    if (job.awaited) setSettings(job.request.settings);
  });
  connect(&queue_, &RunQueue::finished, this, &Session::finish);
  const auto startWaiting = [this] {
    if (const auto program = std::exchange(waitingProgram_, std::nullopt)) profile(*program);
  };
  connect(&live_, &LiveBackend::ready, this, startWaiting);
  connect(&live_, &LiveBackend::lost, this, [this] { waitingProgram_.reset(); });
  connect(&queue_, &RunQueue::dropped, this, [this](const std::optional<Job>&, bool wasBusy) {
    if (wasBusy) showNoResult(phrase("The run did not finish. Press Run to try again."));
  });
}

void Session::start() {
  if (const std::string card = history_.restore(); !card.empty()) showCard(card);
  // A program needs to know of the engine, and a file's card must come before the engine's.
  QStringList files = options_.files;
  const auto sources = std::stable_partition(files.begin(), files.end(), std::not_fn(isSource));
  openFiles({files.begin(), sources});
  live_.use(options_.engine);
  openFiles({sources, files.end()});
}

void Session::openFiles(const QStringList& paths) {
  QStringList sources;
  for (const QString& path : paths) isSource(path) ? sources.append(path) : openResults(path);
  if (!sources.isEmpty()) program_.open({sources});
}

void Session::useEngine(const EngineCommand& command) {
  cards_.forgetChoice();
  live_.use(command);
}

void Session::touch() {
  scene_.reset();
  if (!announcer_.isActive()) announcer_.start(0);
}

const Scene& Session::scene() const {
  if (scene_) return *scene_;
  scene_ = view_.scene(library_);
  scene_->checking = background_.checking();
  return *scene_;
}

const Result* Session::currentResult() const {
  return activity().busy || concealed() || !whyNoResult_.empty() ? nullptr : scene().selected;
}

bool Session::settled() const {
  return queue_.empty() && !live_.starting() && !announcer_.isActive() && !background_.pending() &&
         !editor_.pending();
}

bool Session::attempt(const std::function<void()>& action) {
  try {
    action();
    return true;
  } catch (const Error& error) {
    emit notice({error.message(), true});
    return false;
  }
}

// A result from a program or from a later version leaves the controls as they are.
void Session::setSettings(const Settings& settings) {
  if (settings == draft_.settings() || !isOffered(settings)) return;
  if (settings.kernel != draft_.settings().kernel) editor_.close();
  draft_.set(settings);
  emit settingsChanged();
}

void Session::select(const Result& result) {
  view_.select(result, store());
  whyNoResult_ = {};
  touch();
  setSettings(result.settings);
  emit selectionChanged();
}

void Session::selectLatest() {
  view_.selectedId.clear();
  touch();
  if (const Result* latest = sceneOf(store(), view_.cardId).selected) select(*latest);
}

void Session::showNoResult(const Message& why) {
  whyNoResult_ = why;
  touch();
}

void Session::submit(const std::vector<Job>& jobs) {
  touch();
  queue_.replace(jobs);
}

void Session::runAll(const std::vector<Settings>& runs, const std::optional<std::string>& source) {
  if (!runs.empty()) returnFromVisit();
  view_.runId.clear();
  view_.comparison.reset();
  if (predicting_) {
    std::vector<Settings> all = view_.concealed.value_or(std::vector<Settings>());
    std::ranges::for_each(runs, [&](const Settings& run) {
      std::erase(all, run);
      all.push_back(run);
    });
    conceal(all);
  }
  background_.expect(source);
  std::vector<Job> jobs(runs.size(),
                        {{.device = view_.cardId, .source = source}, /*awaited=*/true});
  for (std::size_t i = 0; i < runs.size(); ++i) jobs[i].request.settings = runs[i];
  submit(jobs);
}

void Session::choose(const Settings& settings) {
  // The argument may be the draft itself, or belong to a result that a run replaces.
  const Settings chosen = settings;  // NOLINT(performance-unnecessary-copy-initialization)
  setSettings(chosen);
  std::optional<std::string> source;
  try {
    source = editor_.sourceToRun();
  } catch (const Error& error) {
    emit notice({error.message(), true});
    if (currentResult() != nullptr && currentResult()->settings != chosen)
      showNoResult(error.message());
    return;
  }
  // A sweep's chart would not show a run that lies outside it.
  if (view_.options.bars == BarMode::Sweep &&
      (!view_.sweep || std::ranges::count(view_.sweep->runs, chosen) == 0))
    view_.options.bars = BarMode::Time;
  runAll({chosen}, source);
  editor_.rebuild();
}

void Session::moveKernel(int steps) {
  choose(
      draft_.withKernelMovedBy(steps, scene().card != nullptr ? &scene().card->device : nullptr));
}

void Session::sweep(const std::string& control) {
  Sweep sweep = sweepOf(settings(), control);
  if (control == "kernel") {
    editor_.close();
    if (scene().card != nullptr) dropUnavailable(sweep, scene().card->device);
  } else if (!attempt([&] { sweep.source = editor_.sourceToRun(); })) {
    return;
  }
  view_.options.bars = BarMode::Sweep;
  runAll(sweep.runs, sweep.source);
  view_.sweep = sweep;
  touch();
}

// The latest such run on the card shown: the selected result's owner's, if it has one.
const Result* Session::knownRun(const Request& request) const {
  const Result* selected = store().find(view_.selectedId);
  const Result* known = nullptr;
  for (const Result* result : store().current()) {
    if (result->settings != request.settings || result->device != request.device ||
        result->source != request.source)
      continue;
    if (known == nullptr || selected == nullptr || known->owner != selected->owner ||
        result->owner == selected->owner)
      known = result;
  }
  return known;
}

void Session::finish(const Job& job, const Answer& answer) {
  if (!job.awaited || job.request.task == Task::Program) return;
  const Result* result = answer.result;
  if (result == nullptr && !live_.serves(job.request.device)) result = knownRun(job.request);
  if (result != nullptr) return select(*result);
  const Card* card = scene().card;
  if (card != nullptr && card->device.recorded && !recorded_.serves(card->device.id))
    return showNoResult(
        phrase("This card is from an earlier recording. The GPU list has the current one."));
  showNoResult(answer.done.message.empty() ? phrase("The engine sent no answer.")
                                           : answer.done.message);
}

void Session::stop() {
  const Activity before = activity();
  queue_.stop();
  background_.pause();
  if (!before.busy) return;
  const Result* last = before.finished > 0 && whyNoResult_.empty()
                           ? view_.shown(view_.selectedId, store())
                           : nullptr;
  if (last != nullptr) return select(*last);
  // A program that is stopped still reports what it has done so far.
  if (scene().program == nullptr) showNoResult(phrase("Stopped. Press Run to try again."));
}

void Session::pick(const std::string& resultId) {
  const Result* result = store().find(resultId);
  if (result == nullptr) return;
  if (activity().busy) stop();
  view_.comparison.reset();
  editor_.closeUnlessItHolds(*result);
  select(*result);
}

void Session::remove(const std::vector<std::string>& resultIds) {
  library_.remove(resultIds);
  if (view_.shown(view_.selectedId, store()) == nullptr) selectLatest();
}

void Session::undoRemoval() {
  for (const std::string& id : library_.undoRemoval()) {
    if (const Result* result = view_.shown(id, store())) select(*result);
  }
}

void Session::showCard(const std::string& id) {
  cardBeforeVisit_.clear();
  if (activity().busy) stop();
  view_ = {.cardId = id, .options = view_.options, .filter = view_.filter};
  whyNoResult_ = {};
  selectLatest();
  emit panelChanged();
}

void Session::setOptions(const ViewOptions& options) {
  view_.options = options;
  touch();
  if (!view_.selectedId.empty() && view_.shown(view_.selectedId, store()) == nullptr)
    selectLatest();
}

void Session::showPanel(const std::string& name) {
  if (std::exchange(panel_, name) != name) emit panelChanged();
}

void Session::openResults(const QString& path) {
  attempt([&] {
    const auto file = QFileInfo(path).filesystemFilePath();
    FileContents contents = readResults(file);
    emit notice({damageIn(contents), true});
    const auto [card, runId] = library_.open(file, std::move(contents.records));
    const auto showItsRun = qScopeGuard([this, run = store().run(runId)] {
      if (run != nullptr) showRun(*run);
    });
    if (card.empty()) return;
    if (card != view_.cardId && !view_.options.allCards && !scene().results.empty()) {
      emit notice({phrase(
          "%1 is from another card, which is shown now. The GPU list has the results that you "
          "were looking at, and “Compare all cards”.",
          QFileInfo(path).fileName())});
    }
    cards_.choose(card);
  });
}

void Session::saveResults(const QString& path) {
  attempt([&] {
    // A new file in its place would get none of the results that arrive later.
    if (history_.holds(QFileInfo(path)))
      throw Error(phrase("Results are added to %1 as they arrive. Choose another file.", path));
    writeFile(path, QByteArray::fromStdString(encodeAll(recordsOf(store()))));
    emit notice({.message = phrase("Saved %1.", path), .brief = true});
  });
}

bool Session::flush() {
  const bool resultsSaved = history_.flush();
  return editor_.flush() && resultsSaved;
}

}  // namespace roofline::session
