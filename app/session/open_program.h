#pragma once

#include <QDateTime>
#include <QObject>
#include <QStringList>
#include <QTimer>
#include <map>
#include <optional>
#include <string>

#include "app/catalog/user_program.h"
#include "app/session/run_queue.h"

namespace roofline::session {

class Session;

// What the user has asked to be profiled.
struct ProgramChoice {
  QStringList files;  // Sources, or one executable.
  QString arguments;
  QString flags;
  double timeLimitSeconds = UserProgram().timeLimitSeconds;

  bool operator==(const ProgramChoice&) const = default;
};

// The user's own program. Only they open one, and it runs again whenever one of its files is saved.
class OpenProgram : public QObject {
  Q_OBJECT

 public:
  OpenProgram(Session& session, RunQueue& queue);

  void open(const ProgramChoice& choice);
  void close();
  const std::optional<ProgramChoice>& choice() const { return choice_; }

  // Whether this is the latest run of the open program, whose captures the engine has.
  bool owns(const ProgramRun* run) const { return run != nullptr && run->id == runId_; }
  bool canReplay(const Result& result) const {
    return result.inProgram && result.inProgram->captured && result.inProgram->run == runId_;
  }
  // Replays the result's launch with this source and launch shape.
  void replay(const Result& result, const std::string& source, const Params& shape);

  // One of the files as it was sent, or null.
  const SentFile* file(const std::string& path) const;
  // Writes over one of them, unless it has changed on the disk since. Throws Error.
  void save(const std::string& path, const std::string& text);

 signals:
  void changed();

 private:
  using Stamps = std::map<QString, std::pair<QDateTime, qint64>>;

  void run();
  void poll();
  Stamps stamps() const;
  QString pathOf(const std::string& file) const;
  void finish(const Job& job, const Answer& answer);

  Session& session_;
  RunQueue& queue_;
  std::optional<ProgramChoice> choice_;
  GatheredProgram gathered_;
  std::string runId_;
  std::string lastSelectedId_;  // In the last version that ran.
  QTimer poll_;
  Stamps handled_, polled_;
};

}  // namespace roofline::session
