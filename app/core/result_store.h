#pragma once

#include <deque>
#include <unordered_map>
#include <unordered_set>

#include "app/core/evidence.h"
#include "app/core/records.h"

namespace roofline {

// What a stream of records adds up to. References to what it holds stay valid while it lives.
class ResultStore {
 public:
  // False when the record adds nothing: it is known already, or names an unknown device.
  bool add(const Record& record);

  // Oldest first. A result's identity is its owner, device, source and settings. Only an ok run, or
  // one that shows the kernel to be wrong, takes the place of an ok run with the same identity.
  // Removed results are left out.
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
  const Counters* counters(const std::string& resultId) const;
  const Trace* trace(const std::string& resultId) const;
  // For an ok result.
  Evidence evidence(const Result& result) const;

  // The current results and all that belongs to them, in an order that add() rebuilds it from.
  std::vector<Record> records() const;
  // These results, with only the cards, copy times and evidence that belong to them.
  std::vector<Record> recordsOf(const std::vector<const Result*>& results) const;

 private:
  struct Slot {
    std::size_t index;  // Into results_.
    std::size_t arrival;
    Mark mark;
  };
  bool addResult(const Result& result);
  bool addHazards(const Hazards& hazards);
  bool addDevice(const Device& device);
  void describe(const Result& result, std::vector<Record>& records) const;
  void applyRemoval(const Removal& removal);

  std::map<std::string, Card> cards_;
  std::deque<Result> results_;
  std::unordered_map<std::string, std::size_t> byId_;
  std::unordered_map<std::string, Slot> byIdentity_;
  std::unordered_map<std::string, std::size_t> bySettings_;
  std::unordered_set<std::string> removed_;
  std::map<std::string, Transfers> transfers_;
  std::unordered_map<std::string, Counters> counters_;
  std::unordered_map<std::string, Trace> traces_;
};

// Whether the records come from `roofline-engine record`.
bool isRecording(const std::vector<Record>& records);

}  // namespace roofline
