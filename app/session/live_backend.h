#pragma once

#include <memory>

#include "app/session/backend.h"
#include "app/session/engine_process.h"
#include "app/session/notice.h"

namespace roofline::session {

// Of the engine on a server that lacks this version.
enum class SetUp { None, Offered, Running };

// An engine, here or over ssh, and the GPUs that it has.
class LiveBackend : public Backend {
  Q_OBJECT
 public:
  explicit LiveBackend(std::chrono::milliseconds patience) : patience_(patience) {}

  // Takes the place of the current engine. With no program, there is none.
  void use(const EngineCommand& command);
  bool exists() const { return process_ != nullptr; }
  QString host() const { return process_ ? process_->command().host : QString(); }
  const std::vector<std::string>& cards() const { return cards_; }
  bool starting() const { return state_ == State::Starting; }
  bool running() const { return state_ == State::Running; }
  // Until the engine has first listed its GPUs, any card may turn out to be one of them.
  bool undecided() const { return starting() && !announced_; }

  SetUp setUp() const { return setUp_; }
  // Only the user's click calls this, and only an offer is taken.
  void startSetUp();
  void cancelSetUp();

  bool serves(const std::string& cardId) const override;
  bool prepare() override;
  void send(const Request& request) override { process_->send(request); }

 signals:
  // Every request is gone with the old engine.
  void replaced();
  // `first` is set the first time that this engine lists its GPUs, or fails to.
  void ready(const roofline::Message& whyNoGpu, bool first);
  void lost(const roofline::Message& why, bool first);
  void setUpChanged();
  // The engine that was set up has answered, and counts as a new one.
  void setUpFinished();
  void notice(const roofline::session::Notice& notice);

 private:
  enum class State { Down, Starting, Running };

  void receive(const Record& record);
  void greet();
  void changeSetUp(SetUp setUp);

  std::chrono::milliseconds patience_;
  std::unique_ptr<EngineProcess> process_;
  // Ends with the process, and takes its undelivered signals along.
  std::unique_ptr<QObject> scope_;
  std::vector<std::string> cards_;
  State state_ = State::Down;
  SetUp setUp_ = SetUp::None;
  bool announced_ = false;
};

}  // namespace roofline::session
