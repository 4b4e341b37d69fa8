#pragma once

#include <set>

#include "ui/model/workspace.h"

namespace roofline::desktop {

// Decides what the engine does while nobody waits for it: the hazard checks of edits, then the
// card's roofs and evidence for the results on screen.
class IdleWork {
 public:
  explicit IdleWork(ui::Workspace& workspace) : workspace_(workspace) {}

  // Source that the user has chosen to run. No other is ever sent to an engine.
  void trust(const std::string& source) { trusted_.insert(source); }
  bool trusts(const std::optional<std::string>& source) const {
    return !source || trusted_.contains(*source);
  }

  // Runs that the screen compares the selected result with: the CPU's for the end-to-end view, and
  // its padded or unpadded twin for the bank picture. Each is offered once.
  std::vector<Settings> takeCompanions(bool showingBanks);
  // An edit that has just run is owed a hazard check, even if it failed.
  void noteResult(const Result& result);
  // Those that are still to be checked on the card shown, the latest last.
  std::vector<const Result*> unchecked() const;
  // `recent` are the results of the latest sweep or lesson step.
  std::optional<Request> next(const std::vector<std::string>& recent);
  void finished(const Request& request, const Done& done);
  // Records why the selected result's evidence will not come, where that is certain.
  void explainGaps(bool live);

 private:
  Message obstacle(const Result& result, Task task, bool live) const;
  bool lacks(const Result& result, Task task) const;

  ui::Workspace& workspace_;
  std::set<std::string> trusted_;
  std::vector<std::string> edits_;
  std::set<std::string> offered_;
  std::set<std::string> triedRoofs_;
  std::map<std::pair<std::string, Task>, Message> failures_;
  std::set<Task> failing_;  // After a failure, only the selected result is worth another try.
};

}  // namespace roofline::desktop
