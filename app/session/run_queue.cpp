#include "app/session/run_queue.h"

#include <algorithm>

namespace roofline::session {
namespace {

bool isRun(const Job& job) {
  return job.request.task == Task::Run || job.request.task == Task::Program;
}

}  // namespace

RunQueue::RunQueue(LiveBackend& live, RecordedBackend& recorded, ResultLibrary& library)
    : live_(live), recorded_(recorded), library_(library) {
  connect(&live, &Backend::received, this, &RunQueue::receive);
  connect(&recorded, &Backend::received, this, &RunQueue::receive);
  const auto drop = [this](const Message& why) {
    const bool wasBusy = activity_.busy;
    const auto job = std::exchange(active_, std::nullopt);
    waiting_.clear();
    publish();
    emit dropped(job, wasBusy, why);
  };
  connect(&live, &LiveBackend::lost, this, drop);
  connect(&live, &LiveBackend::replaced, this, [drop] { drop({}); });
}

Backend& RunQueue::backendFor(const Request& request) const {
  const bool mayBeLive = live_.undecided() && !recorded_.serves(request.device);
  if (request.task == Task::Compile || (request.task == Task::Program && live_.exists()) ||
      live_.serves(request.device) || mayBeLive)
    return live_;
  return recorded_;
}

bool RunQueue::canServe(const std::string& cardId) const {
  return recorded_.serves(cardId) || (live_.running() && live_.serves(cardId));
}

bool RunQueue::interruptible() const {
  return waiting_.empty() &&
         (!active_ || (!isRun(*active_) && active_->request.task != Task::Compile));
}

void RunQueue::replace(const std::vector<Job>& jobs) {
  active_.reset();
  waiting_.assign(jobs.begin(), jobs.end());
  activity_ = {.total = static_cast<int>(std::ranges::count(jobs, true, &Job::awaited))};
  resume();
}

void RunQueue::compile(const Request& request) {
  if (!live_.exists()) return;
  if (active_ && !isRun(*active_)) active_.reset();
  std::erase_if(waiting_, [](const Job& job) { return job.request.task == Task::Compile; });
  waiting_.push_back({request});
  resume();
}

void RunQueue::stop() {
  waiting_.clear();
  active_.reset();
  if (live_.running()) live_.send({.id = ++lastRequest_, .task = Task::Stop});
  publish();
}

void RunQueue::resume() {
  // The recording answers at once, which leads back here.
  if (std::exchange(sending_, true)) return;
  while (!active_ && !waiting_.empty() && backendFor(waiting_.front().request).prepare()) {
    Job job = waiting_.front();
    waiting_.pop_front();
    job.request.id = ++lastRequest_;
    active_ = job;
    answer_ = {};
    emit started(job);
    backendFor(job.request).send(job.request);
  }
  sending_ = false;
  publish();
}

void RunQueue::receive(const Record& record) {
  if (const auto* done = std::get_if<Done>(&record)) return finish(*done);
  if (const auto* progress = std::get_if<Progress>(&record)) {
    if (active_ && active_->awaited && progress->request == active_->request.id)
      publish(progress->phase);
  } else if (const auto* build = std::get_if<Build>(&record)) {
    answer_.build = *build;
  } else if (belongsInFile(record)) {
    library_.keep(record);
  }
  if (const auto* run = std::get_if<ProgramRun>(&record)) emit runArrived(*run);
  if (const auto* result = std::get_if<Result>(&record)) {
    answer_.result = library_.store().find(result->id);
    if (answer_.result == nullptr) return;
    // A recorded result that was removed comes back when it is asked for again.
    library_.bringBack(*result);
    emit resultArrived(*answer_.result);
  }
}

void RunQueue::finish(const Done& done) {
  Answer answer = std::exchange(answer_, {});
  if (!active_ || done.request != active_->request.id) return;
  const Job job = *std::exchange(active_, std::nullopt);
  answer.done = done;
  if (answer.result != nullptr && answer.result->settings != job.request.settings)
    answer.result = nullptr;
  if (job.awaited) ++activity_.finished;
  emit finished(job, answer);
  resume();
}

void RunQueue::publish(Phase phase) {
  activity_.busy = (active_ && isRun(*active_)) || std::ranges::any_of(waiting_, isRun);
  activity_.phase = phase;
  activity_.program = active_ && active_->request.task == Task::Program;
  emit activityChanged();
}

}  // namespace roofline::session
