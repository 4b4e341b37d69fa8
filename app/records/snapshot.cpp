#include "app/records/snapshot.h"

#include <set>

namespace roofline {
namespace {

void describeCard(const Card& card, std::vector<Record>& records) {
  records.emplace_back(card.device);
  if (card.measured) records.emplace_back(*card.measured);
}

void describe(const ResultStore& store, const Result& result, std::vector<Record>& records) {
  records.emplace_back(result);
  if (const Mark mark = store.markOf(result); mark != Mark{result.id}) records.emplace_back(mark);
  if (const Trace* trace = store.trace(result.id)) records.emplace_back(*trace);
  if (const Profile* profile = store.profile(result.id)) records.emplace_back(*profile);
  if (const Counters* counters = store.counters(result.id)) records.emplace_back(*counters);
}

}  // namespace

ResultStore storeOf(const std::vector<Record>& records) {
  ResultStore store;
  for (const auto& record : records) store.add(record);
  return store;
}

std::vector<Record> recordsOf(const ResultStore& store) {
  std::vector<Record> all;
  for (const auto& entry : store.cards()) describeCard(entry.second, all);
  for (const auto& entry : store.allTransfers()) all.emplace_back(entry.second);
  const std::vector<const Result*> results = store.current();
  // The latest run of a program may have no result.
  std::set<const ProgramRun*> runs{store.runs().empty() ? nullptr : &store.runs().back()};
  for (const Result* result : results) runs.insert(store.runOf(*result));
  for (const ProgramRun& run : store.runs()) {
    if (runs.contains(&run)) all.emplace_back(run);
  }
  for (const Result* result : results) describe(store, *result, all);
  return all;
}

std::vector<Record> recordsOf(const ResultStore& store, const std::vector<const Result*>& results) {
  std::vector<Record> all;
  std::set<const void*> described;
  for (const Result* result : results) {
    const Card& card = store.card(result->device);
    if (described.insert(&card).second) describeCard(card, all);
    const Transfers* copies = store.transfers(*result);
    if (copies != nullptr && described.insert(copies).second) all.emplace_back(*copies);
    const ProgramRun* run = store.runOf(*result);
    if (run != nullptr && described.insert(run).second) all.emplace_back(*run);
    describe(store, *result, all);
  }
  return all;
}

}  // namespace roofline
