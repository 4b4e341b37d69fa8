#pragma once

#include <deque>
#include <unordered_map>
#include <unordered_set>
#include <variant>

#include "app/model/annotations.h"
#include "app/model/counters.h"
#include "app/model/profile.h"
#include "app/model/result.h"
#include "app/model/trace.h"

namespace roofline {

// What a stream of records adds up to. References to what it holds stay valid while it lives.
class ResultStore {
 public:
  // Each is false when it adds nothing: it is known already, or names an unknown device. A
  // result on other than the usual inputs is never held, since nothing else compares with it.
  bool add(const Device& device);
  bool add(const MeasuredRoofs& roofs);
  bool add(const ProgramRun& run);
  bool add(const Result& result);
  bool add(const Hazards& hazards);
  bool add(const Transfers& copies);
  bool add(const Counters& counters);
  bool add(const Trace& trace);
  bool add(const Profile& profile);
  bool add(const Mark& mark);
  bool add(const Removal& removal);
  // Any record of a stream; those that a store does not hold add nothing.
  template <typename... Types>
  bool add(const std::variant<Types...>& record) {
    return std::visit(
        [this](const auto& value) {
          if constexpr (requires { this->add(value); }) return this->add(value);
          return false;
        },
        record);
  }

  // Oldest first. A result's identity is its owner, device, source, plan and settings. Only an ok
  // run, or one that shows the kernel to be wrong, takes the place of an ok run with the same
  // identity. Removed results are left out.
  std::vector<const Result*> current() const;
  const Result* find(const std::string& id) const;
  // The current result with this one's identity, or null.
  const Result* currentFor(const Result& result) const;
  // The latest run of these settings, from any source.
  const Result* latest(const std::string& device, const Settings& settings) const;
  // Counts up from 0 in the order that identities first arrived.
  std::size_t arrivalOf(const Result& result) const;

  Mark markOf(const Result& result) const;

  const std::map<std::string, Card>& cards() const { return cards_; }
  const Card& card(const std::string& id) const { return cards_.at(id); }
  // The copy times of this result's problem, by its owner.
  const Transfers* transfers(const Result& result) const;
  const std::map<std::string, Transfers>& allTransfers() const { return transfers_; }
  const ProgramRun* run(const std::string& id) const;
  // Null unless the result is of a program.
  const ProgramRun* runOf(const Result& result) const;
  // All that it has had, with their edits, in the order that they came.
  std::vector<const Result*> resultsOf(const std::string& runId) const;
  // Oldest first.
  const std::deque<ProgramRun>& runs() const { return runs_; }
  const Counters* counters(const std::string& resultId) const;
  const Trace* trace(const std::string& resultId) const;
  const Profile* profile(const std::string& resultId) const;

 private:
  struct Slot {
    std::size_t index;  // Into results_.
    std::size_t arrival;
    Mark mark;
  };
  std::map<std::string, Card> cards_;
  std::deque<ProgramRun> runs_;
  std::unordered_map<std::string, std::size_t> runsById_;
  std::unordered_map<std::string, std::vector<std::size_t>> byRun_;
  std::deque<Result> results_;
  std::unordered_map<std::string, std::size_t> byId_;
  std::unordered_map<std::string, Slot> byIdentity_;
  std::unordered_map<std::string, std::size_t> bySettings_;
  std::unordered_set<std::string> removed_;
  std::map<std::string, Transfers> transfers_;
  std::unordered_map<std::string, Counters> counters_;
  std::unordered_map<std::string, Trace> traces_;
  std::unordered_map<std::string, Profile> profiles_;
};

}  // namespace roofline
