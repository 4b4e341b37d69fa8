#include "app/desktop/dispatcher.h"

#include <algorithm>

#include "kernels/catalog.h"
#include "ui/words.h"

namespace roofline::desktop {
namespace {

// The id of the latest such run on the card shown: the selected result's owner's, if it has one.
std::string knownRun(const ui::Workspace& workspace, const Settings& settings,
                     const std::optional<std::string>& source) {
  const Result* selected = workspace.scene().selected;
  const Result* known = nullptr;
  for (const Result* result : workspace.store().current()) {
    if (result->settings != settings || result->device != workspace.cardId() ||
        result->source != source)
      continue;
    if (known == nullptr || selected == nullptr || known->owner != selected->owner ||
        result->owner == selected->owner)
      known = result;
  }
  return known != nullptr ? known->id : "";
}

}  // namespace

Dispatcher::Dispatcher(ui::Workspace& workspace, std::chrono::milliseconds patience)
    : workspace_(workspace), patience_(patience), idle_(workspace) {
  idleTimer_.setSingleShot(true);
  connect(&idleTimer_, &QTimer::timeout, this, &Dispatcher::startIdleWork);
  connect(&workspace, &ui::Workspace::changed, this, [this] { idleTimer_.start(0); });
}

void Dispatcher::useEngine(const EngineCommand& command) {
  linkScope_.reset();
  link_.reset();
  liveCards_.clear();
  queue_.clear();
  active_.reset();
  announced_ = cardChosen_ = false;
  engine_ = command.program.isEmpty() ? Engine::Down : Engine::Starting;
  publishActivity();
  emit cardsChanged();
  if (engine_ == Engine::Down)
    return engineReady({phrase("This build has no engine, which needs the CUDA Toolkit.")});

  link_ = std::make_unique<EngineLink>(command, patience_);
  linkScope_ = std::make_unique<QObject>();
  connect(link_.get(), &EngineLink::received, linkScope_.get(),
          [this](const Record& record) { receive(record); });
  connect(link_.get(), &EngineLink::lost, linkScope_.get(),
          [this](const Message& why) { engineLost(why); });
  connect(link_.get(), &EngineLink::waiting, linkScope_.get(),
          [this](const Message& news) { emit notice({news}); });
  if (!command.host.isEmpty()) emit notice({phrase("Connecting to %1…", command.host)});
  link_->start();
}

bool Dispatcher::isLive(const std::string& cardId) const {
  return std::ranges::count(liveCards_, cardId) > 0;
}

void Dispatcher::showCard(const std::string& id) {
  if (id == recording_.device().id) recording_.describe(workspace_);
  if (activity_.busy) stop();
  cardChosen_ = true;
  workspace_.showCard(id);
  emit cardsChanged();
  if (workspace_.scene().results.empty() && (isLive(id) || id == recording_.device().id)) {
    run({defaultSettings("vector-add/scalar"), defaultSettings("matmul/cublas"),
         defaultSettings("matmul/naive"), defaultSettings("matmul/tiled")});
  }
}

void Dispatcher::engineReady(const Ready& ready) {
  engine_ = link_ ? Engine::Up : Engine::Down;
  const bool first = !std::exchange(announced_, true);
  if (liveCards_.empty()) {
    if (first && !cardChosen_) {
      emit notice({phrase("%c This is a recording of a real %1; for live runs, use a machine with "
                          "an NVIDIA GPU, or File › Connect.",
                          recording_.device().name)
                       .because(ready.message)});
      showCard(recording_.device().id);
    } else if (first && !host().isEmpty()) {
      emit notice({ready.message, true});
    }
  } else {
    if (!host().isEmpty()) emit notice({phrase("Connected to %1.", host())});
    if (host().isEmpty() && !first) emit notice({});
    // A scheduler may grant another GPU after a dropped link, and its runs must not be filed under
    // the old one.
    const bool moved = !first && !isLive(workspace_.cardId()) && activity_.busy;
    if ((first && !cardChosen_ && !isLive(workspace_.cardId())) || moved)
      showCard(liveCards_.front());
    if (first && isLive(workspace_.cardId()) && workspace_.scene().results.empty() &&
        queue_.empty() && !active_)
      showCard(workspace_.cardId());
  }
  emit cardsChanged();
  dispatch();
}

void Dispatcher::engineLost(const Message& why) {
  if (active_ && !active_->awaited) idle_.finished(active_->request, {0, Status::Fault, why});
  const bool interrupted = activity_.busy;
  active_.reset();
  queue_.clear();
  engine_ = Engine::Down;
  if (!std::exchange(announced_, true) && !cardChosen_) showCard(recording_.device().id);
  if (interrupted && isLive(workspace_.cardId()))
    workspace_.setAbsence(phrase("The run did not finish. Press Run to try again."));
  publishActivity();
  idleTimer_.start(0);
  emit notice({why, true});
}

void Dispatcher::receive(const Record& record) {
  if (std::holds_alternative<Hello>(record)) return liveCards_.clear();
  if (const auto* ready = std::get_if<Ready>(&record)) return engineReady(*ready);
  if (const auto* done = std::get_if<Done>(&record)) return finish(*done);
  if (const auto* progress = std::get_if<Progress>(&record)) {
    if (active_ && active_->awaited && progress->request == active_->request.id)
      publishActivity(progress->stage);
  } else if (const auto* build = std::get_if<Build>(&record)) {
    arrivedBuild_ = *build;
  } else if (belongsInFile(record)) {
    workspace_.keep(record);
  }
  if (const auto* device = std::get_if<Device>(&record)) liveCards_.push_back(device->id);
  if (const auto* result = std::get_if<Result>(&record)) {
    arrivedResult_ = result->id;
    idle_.noteResult(*result);
    markUnchecked();
  }
}

void Dispatcher::finish(const Done& done) {
  // A run that finished just as it was superseded is kept, but not selected.
  const Result* result = workspace_.store().find(std::exchange(arrivedResult_, {}));
  const Build build = std::exchange(arrivedBuild_, {});
  if (!active_ || done.request != active_->request.id) return;
  const Job job = *std::exchange(active_, std::nullopt);
  if (job.awaited) {
    ++activity_.finished;
    if (result != nullptr && result->settings == job.request.settings) {
      recent_.push_back(result->id);
      workspace_.select(result->id);
    } else {
      workspace_.setAbsence(done.message.empty() ? phrase("The engine sent no answer.")
                                                 : done.message);
    }
  } else if (job.request.task == Task::Compile) {
    emit built(job.request, done.status == Status::Ok ? build : Build{done.message.text(), {}, {}});
  } else if (job.request.task != Task::Run) {
    idle_.finished(job.request, done);
    if (done.status != Status::Ok &&
        (job.request.task == Task::Roofs || job.request.task == Task::Transfers))
      emit notice({done.message, true});
  }
  dispatch();
}

void Dispatcher::lookUp(const Settings& settings, const std::optional<std::string>& source) {
  const bool recorded = workspace_.cardId() == recording_.device().id;
  std::string id = recorded && !source ? recording_.play(settings, workspace_) : "";
  if (id.empty()) id = knownRun(workspace_, settings, source);
  emit runStarted(settings);
  if (!id.empty()) return workspace_.select(id);
  if (source)
    return workspace_.setAbsence(phrase(
        "Your own kernel needs a live GPU to run. The Source page shows what the compiler says."));
  workspace_.setAbsence(
      recorded ? phrase("This setting was not recorded. The recording has every setting at the "
                        "sizes in the list.")
               : phrase("This setting was not measured on this card, which is not connected."));
}

void Dispatcher::run(const std::vector<Settings>& runs, const std::optional<std::string>& source) {
  if (source) idle_.trust(*source);
  queue_.clear();
  recent_.clear();
  stoppedAt_.reset();
  // Until the engine has listed its GPUs, a card of the user's own may turn out to be live.
  const bool mayBeLive =
      engine_ == Engine::Starting && !announced_ && workspace_.cardId() != recording_.device().id;
  if (!isLive(workspace_.cardId()) && !mayBeLive) {
    for (const auto& settings : runs) lookUp(settings, source);
    return;
  }
  active_.reset();
  for (const auto& settings : runs)
    queue_.push_back({{.settings = settings, .source = source}, true});
  activity_ = {.total = static_cast<int>(runs.size())};
  dispatch();
}

void Dispatcher::compile(const Settings& settings, const std::optional<std::string>& source,
                         bool disassemble) {
  if (!link_ || workspace_.scene().card == nullptr) return;
  if (active_ && active_->request.task != Task::Run) active_.reset();
  std::erase_if(queue_, [](const Job& job) { return job.request.task == Task::Compile; });
  queue_.push_back({{.task = Task::Compile,
                     .settings = settings,
                     .source = source,
                     .computeCapability = workspace_.scene().card->device.computeCapability,
                     .disassemble = disassemble}});
  dispatch();
}

void Dispatcher::stop() {
  const bool interrupted = activity_.busy;
  queue_.clear();
  active_.reset();
  stoppedAt_ = workspace_.scene().selected;
  if (engineUp()) link_->send({.id = ++lastRequest_, .task = Task::Stop});
  if (interrupted && activity_.finished == 0)
    workspace_.setAbsence(phrase("Stopped. Press Run to try again."));
  markUnchecked();
  publishActivity();
}

void Dispatcher::setShowingBanks(bool showing) {
  showingBanks_ = showing;
  stoppedAt_.reset();
  idleTimer_.start(0);
}

void Dispatcher::dispatch() {
  if (!queue_.empty() && engine_ == Engine::Down) {
    engine_ = Engine::Starting;
    link_->start();
  }
  while (engineUp() && !active_ && !queue_.empty()) {
    Job job = queue_.front();
    queue_.pop_front();
    if (job.request.task == Task::Run && !isLive(workspace_.cardId())) {
      if (job.awaited) lookUp(job.request.settings, job.request.source);
      continue;
    }
    job.request.id = ++lastRequest_;
    job.request.device = workspace_.cardId();
    link_->send(job.request);
    active_ = job;
    if (job.awaited) emit runStarted(job.request.settings);
  }
  publishActivity();
  if (!active_) idleTimer_.start(0);
}

void Dispatcher::publishActivity(Stage stage) {
  activity_.busy =
      (active_ && active_->request.task == Task::Run) ||
      std::ranges::any_of(queue_, [](const Job& job) { return job.request.task == Task::Run; });
  activity_.stage = stage;
  emit activityChanged();
}

void Dispatcher::markUnchecked() {
  std::set<std::string> ids;
  if (engineUp() && isLive(workspace_.cardId()) && stoppedAt_ != workspace_.scene().selected) {
    for (const Result* result : idle_.unchecked()) ids.insert(result->id);
  }
  workspace_.setChecking(ids);
}

void Dispatcher::startIdleWork() {
  markUnchecked();
  const bool live = isLive(workspace_.cardId());
  idle_.explainGaps(engine_ == Engine::Starting || (live && engineUp()));
  if (!queue_.empty() || stoppedAt_ == workspace_.scene().selected || activity_.busy) return;
  if (active_ && active_->request.task == Task::Compile) return;
  const auto companions = idle_.takeCompanions(showingBanks_);
  for (const auto& settings : companions) {
    if (workspace_.cardId() == recording_.device().id) recording_.play(settings, workspace_);
    if (live && engineUp()) queue_.push_back({{.settings = settings}});
  }
  if (!queue_.empty()) {
    active_.reset();
    activity_ = {.total = 1};
  } else if (live && engineUp() && !active_) {
    if (const auto request = idle_.next(recent_)) queue_.push_back({*request});
  }
  if (!queue_.empty()) dispatch();
}

}  // namespace roofline::desktop
