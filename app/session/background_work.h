#pragma once

#include <QTimer>
#include <set>

#include "app/session/run_queue.h"

namespace roofline::session {

class Session;

// Uses the back end while nobody waits for it: for the hazard checks of edits, then the card's
// roofs and evidence for the results on screen.
class BackgroundWork : public QObject {
  Q_OBJECT
 public:
  BackgroundWork(Session& session, RunQueue& queue, const LiveBackend& live);

  // New runs are coming, of source that the user has chosen to run. No other is ever sent to an
  // engine.
  void expect(const std::optional<std::string>& source);
  bool trusts(const std::optional<std::string>& source) const {
    return !source || trusted_.contains(*source);
  }
  // After Stop, the GPU rests until the selection moves.
  void pause();
  // The bank picture shows the selected result's padded or unpadded twin beside it.
  void setWantsTwin(bool wanted);
  bool pending() const { return timer_.isActive() || errand_ != nullptr; }

  // Gives the next request that something is waiting for, or none once it has all that it needs.
  using Errand = std::function<std::optional<Request>()>;
  // Its requests go before all other background work. They select nothing, so the view stays.
  void startErrand(Errand errand);
  void cancelErrand();
  // The request for a result's trace, counters or hazard check, if that is still to come.
  std::optional<Request> stillToCome(const Result& result, Task task) const;
  // The same for the roofs of the card shown.
  std::optional<Request> roofsToCome() const;
  // The card shown keeps its old ones until the new ones have come.
  void measureRoofsAgain();

  // Why a result has no trace or counters. Empty while they may still come.
  Message whyMissing(const Result& result, Task task) const;
  // The edits whose hazard check is still to come.
  const std::set<std::string>& checking() const { return checking_; }

 signals:
  // Not `complete` when the engine was lost on the way.
  void errandEnded(bool complete);

 private:
  void step();
  void stepErrand();
  void endErrand(bool complete);
  bool paused() const;
  bool mayRun(const Result& result) const;
  void noteResult(const Result& result);
  void finished(const Request& request, const Done& done);
  void finishRoofs(const std::string& card, const Done& done);
  void updateChecking();
  // Those that are still to be checked on the card shown, the latest last.
  std::vector<const Result*> unchecked() const;
  // Runs that the screen compares the selected result with: the CPU's for the end-to-end view, its
  // twin, and the library's for its error. Each is offered once.
  std::vector<Settings> takeCompanions();
  std::optional<Request> next();
  bool lacks(const Result& result, Task task) const;

  Session& session_;
  RunQueue& queue_;
  const LiveBackend& live_;
  QTimer timer_;
  Errand errand_;
  bool wantsTwin_ = false;
  std::optional<std::string> pausedAt_;  // The id of the result that was selected.
  std::set<std::string> trusted_;
  std::vector<std::string> recent_;  // The results of the latest sweep or lesson step.
  std::vector<std::string> edits_;
  std::set<std::string> checking_;
  std::set<std::string> offered_;
  std::set<std::string> triedRoofs_;
  std::set<std::string> staleRoofs_;
  QTimer roofsRetry_;
  Message whyNoRoofs_;  // The last reason that the user was given.
  std::map<std::pair<std::string, Task>, Message> failures_;
  std::set<Task> failing_;  // After a failure, only the selected result is worth another try.
};

}  // namespace roofline::session
