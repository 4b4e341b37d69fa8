#pragma once

#include <deque>

#include "app/session/live_backend.h"
#include "app/session/recorded_backend.h"
#include "app/session/result_library.h"

namespace roofline::session {

struct Activity {
  bool busy = false;  // A run is under way or waiting; evidence and compiles do not count.
  int finished = 0;   // Of a sweep's runs.
  int total = 0;
  Phase phase = Phase::Starting;
  bool program = false;  // The run is of a whole program.
};

struct Job {
  Request request;
  bool awaited = false;  // The user asked for it, and its result is to be selected.
};

struct Answer {
  Done done;
  const Result* result = nullptr;
  Build build;
};

// Sends requests, one at a time, to whichever back end has their card, and keeps the records that
// come back. The latest request wins.
class RunQueue : public QObject {
  Q_OBJECT
 public:
  RunQueue(LiveBackend& live, RecordedBackend& recorded, ResultLibrary& library);

  // Drops whatever is running or waiting.
  void replace(const std::vector<Job>& jobs);
  // Waits for runs, but takes the place of an earlier compile and of the gathering of evidence.
  void compile(const Request& request);
  void stop();
  void resume();

  // Whether a request for that card would be answered now.
  bool canServe(const std::string& cardId) const;
  bool empty() const { return !active_ && waiting_.empty(); }
  // Whether it has only evidence in hand, which anything else may interrupt.
  bool interruptible() const;
  const Activity& activity() const { return activity_; }

 signals:
  void started(const roofline::session::Job& job);
  void finished(const roofline::session::Job& job, const roofline::session::Answer& answer);
  // Also a result that came too late for its job.
  void resultArrived(const roofline::Result& result);
  void runArrived(const roofline::ProgramRun& run);
  // The engine was lost, and with it the job at work, if any, and all that waited.
  void dropped(const std::optional<roofline::session::Job>& job, bool wasBusy,
               const roofline::Message& why);
  void activityChanged();

 private:
  Backend& backendFor(const Request& request) const;
  void receive(const Record& record);
  void finish(const Done& done);
  void publish(Phase phase = Phase::Starting);

  LiveBackend& live_;
  RecordedBackend& recorded_;
  ResultLibrary& library_;
  std::deque<Job> waiting_;
  std::optional<Job> active_;
  Answer answer_;  // Its records name no request, so they wait for the Done that does.
  int lastRequest_ = 0;
  bool sending_ = false;
  Activity activity_;
};

}  // namespace roofline::session
