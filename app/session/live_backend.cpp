#include "app/session/live_backend.h"

#include <algorithm>

#include "app/session/text.h"

namespace roofline::session {

void LiveBackend::use(const EngineCommand& command) {
  scope_.reset();
  process_.reset();
  cards_.clear();
  announced_ = command.program.isEmpty();
  state_ = command.program.isEmpty() ? State::Down : State::Starting;
  changeSetUp(SetUp::None);
  emit replaced();
  if (state_ == State::Down)
    return emit ready(phrase("This build has no engine, which needs the CUDA Toolkit."), true);

  process_ = std::make_unique<EngineProcess>(command, patience_);
  scope_ = std::make_unique<QObject>();
  connect(process_.get(), &EngineProcess::received, scope_.get(),
          [this](const Record& record) { receive(record); });
  connect(process_.get(), &EngineProcess::lost, scope_.get(),
          [this](const Message& why, bool setUpWouldHelp) {
            state_ = State::Down;
            changeSetUp(setUpWouldHelp ? SetUp::Offered : SetUp::None);
            emit lost(why, !std::exchange(announced_, true));
          });
  connect(process_.get(), &EngineProcess::waiting, scope_.get(),
          [this](const Message& news) { emit notice({news}); });
  if (!command.host.isEmpty())
    emit notice({.message = phrase("Connecting to %1…", command.host), .ofLink = true});
  process_->start();
}

void LiveBackend::changeSetUp(SetUp setUp) {
  if (std::exchange(setUp_, setUp) != setUp) emit setUpChanged();
}

// The engine stays announced meanwhile, so that the recording can be used during the build.
void LiveBackend::startSetUp() {
  if (setUp_ != SetUp::Offered) return;
  state_ = State::Starting;
  changeSetUp(SetUp::Running);
  emit notice({phrase("Sending the engine's source to %1…", host())});
  process_->setUp();
}

void LiveBackend::cancelSetUp() {
  if (setUp_ == SetUp::Running) process_->cancelSetUp();
}

void LiveBackend::greet() {
  cards_.clear();
  if (setUp_ != SetUp::Running) return;
  announced_ = false;
  changeSetUp(SetUp::None);
  emit setUpFinished();
}

bool LiveBackend::serves(const std::string& cardId) const {
  return std::ranges::count(cards_, cardId) > 0;
}

bool LiveBackend::prepare() {
  if (state_ == State::Down && process_) {
    state_ = State::Starting;
    changeSetUp(SetUp::None);
    process_->start();
  }
  return running();
}

void LiveBackend::receive(const Record& record) {
  if (std::holds_alternative<Hello>(record)) return greet();
  if (const auto* listed = std::get_if<Ready>(&record)) {
    state_ = State::Running;
    return emit ready(listed->message, !std::exchange(announced_, true));
  }
  if (const auto* device = std::get_if<Device>(&record)) cards_.push_back(device->id);
  emit received(record);
}

}  // namespace roofline::session
