#pragma once

#include <QObject>
#include <QThread>
#include <chrono>

#include "app/records/record.h"

namespace roofline::session {

// How to start an engine. The arguments reach the program as they are, through no shell.
struct EngineCommand {
  QString program;
  QStringList arguments;
  QString host;  // Empty for an engine on this machine.
  // These first build the engine on the host. Empty where that would not help.
  QStringList setUpArguments{};
};

// The window's side of an engine process. The process lives on a worker thread, which also decodes
// its records, so the window never waits for it. It ends with this object.
class EngineProcess : public QObject {
  Q_OBJECT

 public:
  // An engine that owes an answer and is silent for `patience` has hung.
  EngineProcess(EngineCommand command, std::chrono::milliseconds patience);
  ~EngineProcess() override;

  const EngineCommand& command() const { return command_; }
  // Does nothing while the engine runs.
  void start();
  // Sends the source, builds the engine on its host, and starts it, all in one login.
  void setUp();
  void cancelSetUp();
  void send(const Request& request);

 signals:
  void received(const roofline::Record& record);
  // What the login or the scheduler says before the engine answers.
  void waiting(const roofline::Message& news);
  // The engine is gone, and every request with it.
  void lost(const roofline::Message& why, bool setUpWouldHelp);

 private:
  class Worker;
  EngineCommand command_;
  QThread thread_;
  Worker* worker_;
};

}  // namespace roofline::session
