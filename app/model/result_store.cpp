#include "app/model/result_store.h"

#include <algorithm>

namespace roofline {
namespace {

std::string runKey(const std::string& device, const Settings& settings) {
  return device + '\n' + settingsKey(settings);
}

std::string identityOf(const Result& result) {
  return result.owner + '\n' + result.sourceHash + result.planHash + '\n' +
         runKey(result.device, result.settings);
}

std::string transfersKey(const std::string& device, const Settings& problem,
                         const std::string& owner) {
  return owner + '\n' + device + problemKey(problem);
}

template <typename Map>
const typename Map::mapped_type* lookUp(const Map& map, const std::string& key) {
  const auto found = map.find(key);
  return found == map.end() ? nullptr : &found->second;
}

template <typename Value>
bool replace(Value& held, const auto& value) {
  if (held == value) return false;
  held = value;
  return true;
}

}  // namespace

bool ResultStore::add(const Result& result) {
  if (result.inputs != InputData::Uniform) return false;
  if (!cards_.contains(result.device) || result.status == Status::Cancelled) return false;
  const std::size_t index = results_.size();
  if (!byId_.emplace(result.id, index).second) return false;
  results_.push_back(result);
  if (result.inProgram) byRun_[result.inProgram->run].push_back(index);
  bySettings_[runKey(result.device, result.settings)] = index;

  const auto entry =
      byIdentity_.try_emplace(identityOf(result), Slot{index, byIdentity_.size(), {}});
  Slot& slot = entry.first->second;
  const Result& held = results_[slot.index];
  if (result.status == Status::Ok || result.status == Status::Wrong || held.status != Status::Ok ||
      removed_.contains(held.id) || (result.inProgram && !result.inProgram->isEdit())) {
    slot.index = index;
  }
  return true;
}

bool ResultStore::add(const ProgramRun& run) {
  if (!runsById_.emplace(run.id, runs_.size()).second) return false;
  runs_.push_back(run);
  return true;
}

bool ResultStore::add(const Hazards& hazards) {
  const auto* index = lookUp(byId_, hazards.result);
  if (index == nullptr || !needsHazardCheck(results_[*index])) return false;
  Result& result = results_[*index];
  applyHazardCheck(result, hazards.check);
  // The finding holds for every run of this text.
  Slot& slot = byIdentity_.at(identityOf(result));
  if (!hazards.check.found.empty() && results_[slot.index].measurement) slot.index = *index;
  return true;
}

bool ResultStore::add(const Device& device) {
  Card& card = cards_[device.id];
  // A file's roofs do not become those of the user's own card.
  if (card.device.owner != device.owner) card.measured.reset();
  return replace(card.device, device);
}

bool ResultStore::add(const Removal& removal) {
  for (const auto& id : removal.results) {
    if (removal.removed) {
      removed_.insert(id);
      continue;
    }
    removed_.erase(id);
    // A later run may have taken its place, and been removed in turn.
    if (const Result* result = find(id); result != nullptr && currentFor(*result) == nullptr)
      byIdentity_.at(identityOf(*result)).index = byId_.at(id);
  }
  return true;
}

bool ResultStore::add(const MeasuredRoofs& roofs) {
  return cards_.contains(roofs.device) && replace(cards_.at(roofs.device).measured, roofs);
}

bool ResultStore::add(const Transfers& copies) {
  return replace(transfers_[transfersKey(copies.device, copies.problem, copies.owner)], copies);
}

bool ResultStore::add(const Counters& counters) {
  return replace(counters_[counters.result], counters);
}

bool ResultStore::add(const Trace& trace) {
  return replace(traces_[trace.result], trace);
}

bool ResultStore::add(const Profile& profile) {
  // No formula gives the bytes that an edit asks for.
  const auto* index = lookUp(byId_, profile.result);
  if (index != nullptr && results_[*index].subject() == Subject::Edit) {
    auto& measured = results_[*index].measurement;
    const double requested = profile.total(Count::RequestedBytes);

    if (measured && requested >= measured->passesPerLaunch)
      measured->work.requestedBytes = requested / measured->passesPerLaunch;
  }
  return replace(profiles_[profile.result], profile);
}

bool ResultStore::add(const Mark& mark) {
  const Result* result = find(mark.result);
  return result != nullptr && replace(byIdentity_.at(identityOf(*result)).mark, mark);
}

std::vector<const Result*> ResultStore::current() const {
  std::vector<std::size_t> indices;
  indices.reserve(byIdentity_.size());
  for (const auto& entry : byIdentity_) indices.push_back(entry.second.index);
  std::ranges::sort(indices);
  std::vector<const Result*> results;
  for (const auto index : indices) {
    if (!removed_.contains(results_[index].id)) results.push_back(&results_[index]);
  }
  return results;
}

const Result* ResultStore::find(const std::string& id) const {
  const auto* index = lookUp(byId_, id);
  return index != nullptr ? &results_[*index] : nullptr;
}

const Result* ResultStore::currentFor(const Result& result) const {
  const Slot* slot = lookUp(byIdentity_, identityOf(result));
  if (slot == nullptr || removed_.contains(results_[slot->index].id)) return nullptr;
  return &results_[slot->index];
}

const Result* ResultStore::latest(const std::string& device, const Settings& settings) const {
  const auto* index = lookUp(bySettings_, runKey(device, settings));
  return index != nullptr ? &results_[*index] : nullptr;
}

std::size_t ResultStore::arrivalOf(const Result& result) const {
  return byIdentity_.at(identityOf(result)).arrival;
}

Mark ResultStore::markOf(const Result& result) const {
  Mark mark = byIdentity_.at(identityOf(result)).mark;
  mark.result = result.id;
  return mark;
}

const Transfers* ResultStore::transfers(const Result& result) const {
  return lookUp(transfers_, transfersKey(result.device, result.settings, result.owner));
}

const ProgramRun* ResultStore::run(const std::string& id) const {
  const auto* index = lookUp(runsById_, id);
  return index != nullptr ? &runs_[*index] : nullptr;
}

const ProgramRun* ResultStore::runOf(const Result& result) const {
  return result.inProgram ? run(result.inProgram->run) : nullptr;
}

std::vector<const Result*> ResultStore::resultsOf(const std::string& runId) const {
  std::vector<const Result*> results;
  if (const auto* indices = lookUp(byRun_, runId)) {
    for (const std::size_t index : *indices) results.push_back(&results_[index]);
  }
  return results;
}

const Counters* ResultStore::counters(const std::string& resultId) const {
  return lookUp(counters_, resultId);
}

const Trace* ResultStore::trace(const std::string& resultId) const {
  return lookUp(traces_, resultId);
}

const Profile* ResultStore::profile(const std::string& resultId) const {
  return lookUp(profiles_, resultId);
}

}  // namespace roofline
