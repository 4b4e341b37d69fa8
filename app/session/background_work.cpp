#include "app/session/background_work.h"

#include <algorithm>

#include "app/catalog/catalog.h"
#include "app/catalog/identity.h"
#include "app/lessons/view/accuracy.h"
#include "app/session/session.h"

namespace roofline::session {
namespace {

constexpr double quickMs = 20;

Request requestFor(const Result& result, Task task) {
  return {.task = task,
          .device = result.device,
          .settings = result.settings,
          .source = result.source,
          .result = result.id};
}

}  // namespace

BackgroundWork::BackgroundWork(Session& session, RunQueue& queue, const LiveBackend& live)
    : session_(session), queue_(queue), live_(live) {
  timer_.setSingleShot(true);
  connect(&timer_, &QTimer::timeout, this, &BackgroundWork::step);
  roofsRetry_.setSingleShot(true);
  connect(&roofsRetry_, &QTimer::timeout, this, [this] {
    triedRoofs_.clear();
    timer_.start(0);
  });
  connect(&session, &Session::changed, this, [this] { timer_.start(0); });
  connect(&queue, &RunQueue::activityChanged, this, [this] { timer_.start(0); });
  connect(&queue, &RunQueue::resultArrived, this, &BackgroundWork::noteResult);
  connect(&queue, &RunQueue::finished, this, [this](const Job& job, const Answer& answer) {
    const Task task = job.request.task;
    if (job.awaited && answer.result != nullptr) recent_.push_back(answer.result->id);
    if (task == Task::Run || task == Task::Compile || task == Task::Program) return;
    finished(job.request, answer.done);
    if (answer.done.status != Status::Ok && task == Task::Transfers)
      emit session_.notice({answer.done.message, true});
  });
  connect(&queue, &RunQueue::dropped, this,
          [this](const std::optional<Job>& job, bool /*wasBusy*/, const Message& why) {
            if (job && !job->awaited && !why.empty())
              finished(job->request, {0, Status::Fault, why});
            if (errand_) endErrand(false);
            session_.touch();
          });
  connect(&live, &LiveBackend::ready, &session, &Session::touch);
}

void BackgroundWork::expect(const std::optional<std::string>& source) {
  if (source) trusted_.insert(*source);
  recent_.clear();
  pausedAt_.reset();
}

void BackgroundWork::pause() {
  pausedAt_ = session_.view().selectedId;
  updateChecking();
}

bool BackgroundWork::paused() const {
  return pausedAt_ == session_.view().selectedId;
}

void BackgroundWork::setWantsTwin(bool wanted) {
  wantsTwin_ = wanted;
  pausedAt_.reset();
  timer_.start(0);
}

void BackgroundWork::updateChecking() {
  std::set<std::string> ids;
  if (queue_.canServe(session_.view().cardId) && !paused()) {
    for (const Result* result : unchecked()) ids.insert(result->id);
  }
  if (std::exchange(checking_, ids) != ids) session_.touch();
}

void BackgroundWork::startErrand(Errand errand) {
  errand_ = std::move(errand);
  pausedAt_.reset();
  updateChecking();
  timer_.start(0);
}

void BackgroundWork::cancelErrand() {
  // Runs that the user asked for before the errand began are not its to stop.
  const Activity& activity = queue_.activity();
  const bool awaited = activity.program || activity.finished < activity.total;
  if (std::exchange(errand_, nullptr) && !awaited) queue_.stop();
}

void BackgroundWork::stepErrand() {
  if (!queue_.empty()) return;
  const std::optional<Request> request = errand_();
  request ? queue_.replace({{*request}}) : endErrand(true);
}

void BackgroundWork::endErrand(bool complete) {
  errand_ = nullptr;
  timer_.start(0);
  emit errandEnded(complete);
}

std::optional<Request> BackgroundWork::stillToCome(const Result& result, Task task) const {
  const bool comes = task == Task::Hazards
                         ? checking_.contains(result.id)
                         : lacks(result, task) && whyMissing(result, task).empty();
  return comes ? std::optional(requestFor(result, task)) : std::nullopt;
}

std::optional<Request> BackgroundWork::roofsToCome() const {
  const std::string& card = session_.view().cardId;
  const bool known = session_.store().card(card).measured && !staleRoofs_.contains(card);
  if (known || triedRoofs_.contains(card) || !session_.cards().whyUnusable(card).empty())
    return std::nullopt;
  return Request{.task = Task::Roofs, .device = card};
}

void BackgroundWork::measureRoofsAgain() {
  staleRoofs_.insert(session_.view().cardId);
  triedRoofs_.clear();
  whyNoRoofs_ = {};
  pausedAt_.reset();
  timer_.start(0);
}

void BackgroundWork::finishRoofs(const std::string& card, const Done& done) {
  triedRoofs_.insert(card);
  // A GPU that is busy or full may not stay so.
  if (done.status == Status::Refused) roofsRetry_.start(std::chrono::seconds(3));
  if (done.status == Status::Ok) {
    const bool waitedFor = staleRoofs_.erase(card) > 0 || !whyNoRoofs_.empty();
    if (waitedFor)
      emit session_.notice({.message = phrase("The roofs have been measured."), .brief = true});
  } else if (whyNoRoofs_.pattern != done.message.pattern) {
    emit session_.notice({done.message, done.status != Status::Refused});
  }
  whyNoRoofs_ = done.status == Status::Ok ? Message{} : done.message;
}

void BackgroundWork::step() {
  updateChecking();
  if (errand_) return stepErrand();
  const std::string& card = session_.view().cardId;
  if (paused() || !queue_.interruptible() || !queue_.canServe(card)) return;
  std::vector<Job> jobs;
  for (const Settings& settings : takeCompanions())
    jobs.push_back({{.device = card, .settings = settings}});
  if (jobs.empty() && queue_.empty()) {
    if (const auto request = next()) jobs.push_back({*request});
  }
  if (!jobs.empty()) queue_.replace(jobs);
}

std::vector<Settings> BackgroundWork::takeCompanions() {
  const Scene& scene = session_.scene();
  const Result* result = session_.concealed() ? nullptr : scene.measured();
  const Experiment* experiment =
      result != nullptr ? findExperiment(result->settings.experiment()) : nullptr;
  if (experiment == nullptr || result->device != session_.view().cardId || !result->owner.empty())
    return {};

  std::vector<Settings> wanted;
  if (const auto twin = paddingTwin(result->settings); twin && wantsTwin_ && !result->source)
    wanted.push_back(*twin);
  for (const auto& step : experiment->steps) {
    const bool needed = step.onCpu() || (!result->measurement.value().onGpu() &&
                                         step.name == experiment->defaultStep);
    if (!needed || scene.options.bars != BarMode::EndToEnd) continue;
    wanted.push_back(onStep(result->settings, experiment->name + "/" + step.name));
  }
  std::erase_if(wanted,
                [&](const Settings& settings) { return scene.sibling(settings, {}) != nullptr; });
  if (const auto library = view::onLibrary(result->settings);
      library && result->multipliesInPieces() && view::libraryResultFor(scene, *result) == nullptr)
    wanted.push_back(*library);
  std::erase_if(wanted, [&](const Settings& settings) {
    return !offered_.insert(result->id + settingsKey(settings)).second;
  });
  return wanted;
}

bool BackgroundWork::mayRun(const Result& result) const {
  return result.inProgram ? session_.program().canReplay(result) : trusts(result.source);
}

Message BackgroundWork::whyMissing(const Result& result, Task task) const {
  const Step* step = findStep(result.settings.kernel);
  if (session_.store().card(result.device).device.entered)
    return phrase("An entered measurement has no trace and no counters.");
  if (!result.measurement.value().onGpu()) return phrase("A run on the CPU has no GPU counters.");
  if (task == Task::Trace && step != nullptr && step->runner != Runner::Nvrtc) {
    return phrase("Only kernels that are compiled from the source shown can be traced.");
  }
  if (result.inProgram && !session_.program().canReplay(result)) {
    return session_.cards().isRecording(result.device)
               ? phrase("This was not recorded.")
               : phrase("Its captured data are gone. Run the program again.");
  }
  if (!result.owner.empty()) {
    return sentences({phrase("This result came from %1, which does not hold this.", result.owner),
                      result.source ? phrase("This result has a source of its own, which runs only "
                                             "when you say so on the Source page.")
                                    : phrase("Run it on a live GPU to get your own.")});
  }
  if ((!live_.starting() && !queue_.canServe(result.device)) ||
      result.device != session_.view().cardId)
    return phrase("This needs the result's own GPU, which is not connected.");
  if (!mayRun(result))
    return phrase(
        "This result has a source of its own, which runs only when you say so on the Source page.");
  if (!result.inProgram && !sourceBehind(result))
    return phrase("The selected result came from another version of this source.");
  const auto failure = failures_.find({result.id, task});
  return failure == failures_.end() ? Message{} : failure->second;
}

bool BackgroundWork::lacks(const Result& result, Task task) const {
  const ResultStore& store = session_.store();
  if (task == Task::Transfers) return store.transfers(result) == nullptr;
  return task == Task::Trace
             ? store.trace(result.id) == nullptr || store.profile(result.id) == nullptr
             : store.counters(result.id) == nullptr;
}

void BackgroundWork::noteResult(const Result& result) {
  std::erase_if(
      edits_, [&](const std::string& id) { return !needsHazardCheck(*session_.store().find(id)); });
  if (needsHazardCheck(result) && session_.store().find(result.id) != nullptr && mayRun(result))
    edits_.push_back(result.id);
  updateChecking();
}

std::vector<const Result*> BackgroundWork::unchecked() const {
  std::vector<const Result*> results;
  for (const auto& id : edits_) {
    const Result* result = session_.store().find(id);
    const bool seen =
        (session_.store().currentFor(*result) == result || id == session_.view().selectedId) &&
        mayRun(*result);
    if (seen && needsHazardCheck(*result) && result->device == session_.view().cardId &&
        !failures_.contains({id, Task::Hazards}))
      results.push_back(result);
  }
  return results;
}

std::optional<Request> BackgroundWork::next() {
  const Scene& scene = session_.scene();
  std::vector<const Result*> first{scene.selected, scene.previous};
  if (const auto twin =
          scene.selected != nullptr ? paddingTwin(scene.selected->settings) : std::nullopt) {
    first.push_back(scene.sibling(*twin, scene.selected->source));
  }
  for (const auto& id : recent_) first.push_back(session_.store().find(id));
  std::optional<Request> chosen;  // The first that is wanted and can be done.
  const auto want = [&](const std::vector<const Result*>& results, Task task) {
    for (const Result* result : results) {
      if (chosen) return;
      if (result == nullptr || !result->measurement ||
          (task == Task::Transfers && result->inProgram))
        continue;
      if (!failing_.contains(task) || result == scene.selected) chosen = stillToCome(*result, task);
    }
  };
  // A hazard check can take seconds, and the verdict on what is shown takes less than one.
  if (const auto edits = unchecked(); !edits.empty()) {
    if (scene.measured() != nullptr && scene.measured()->measurement.value().time.median <= quickMs)
      want({scene.selected}, Task::Trace);
    return chosen ? chosen : requestFor(*edits.back(), Task::Hazards);
  }
  const std::vector<const Result*> sameProblem = scene.sameProblem().results;
  if (scene.options.bars == BarMode::EndToEnd) {
    want(first, Task::Transfers);
    want(sameProblem, Task::Transfers);
  }
  want({scene.selected}, Task::Trace);
  // The roofs are slow to measure, so what is on screen goes first.
  if (!chosen) chosen = roofsToCome();
  // Every kernel of a program is waited for, and the counters take long to start.
  if (scene.program != nullptr) want(sameProblem, Task::Trace);
  want({scene.selected}, Task::Counters);
  for (const auto& results : {first, sameProblem}) {
    want(results, Task::Trace);
    want(results, Task::Counters);
  }
  return chosen;
}

void BackgroundWork::finished(const Request& request, const Done& done) {
  if (done.status == Status::Cancelled) return;
  if (request.task == Task::Roofs) finishRoofs(request.device, done);
  failing_.erase(request.task);
  if (done.status != Status::Ok) failing_.insert(request.task);
  // Also after a success, so that an engine which answers with no record is not asked for ever.
  failures_[{request.result, request.task}] =
      done.message.empty() ? phrase("The engine sent no answer.") : done.message;
  if (done.status != Status::Ok) session_.touch();
}

}  // namespace roofline::session
