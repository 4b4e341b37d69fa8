#include "app/desktop/idle_work.h"

#include <algorithm>

#include "kernels/catalog.h"
#include "kernels/provenance.h"

namespace roofline::desktop {
namespace {

Request requestFor(const Result& result, Task task) {
  return {.task = task,
          .device = result.device,
          .settings = result.settings,
          .source = result.source,
          .result = result.id};
}

}  // namespace

std::vector<Settings> IdleWork::takeCompanions(bool showingBanks) {
  const ui::Scene& scene = workspace_.scene();
  const Result* result = workspace_.concealed() ? nullptr : scene.measured();
  const Experiment* experiment =
      result != nullptr ? findExperiment(result->settings.experiment()) : nullptr;
  if (experiment == nullptr || result->device != workspace_.cardId() || !result->owner.empty())
    return {};

  std::vector<Settings> wanted;
  if (const auto twin = ui::paddingTwin(result->settings); twin && showingBanks && !result->source)
    wanted.push_back(*twin);
  for (const auto& step : experiment->steps) {
    const bool needed = step.onCpu() || (!result->measurement.value().onGpu() &&
                                         step.name == experiment->defaultStep);
    if (!needed || scene.options.bars != ui::BarMode::EndToEnd) continue;
    wanted.push_back(onStep(result->settings, experiment->name + "/" + step.name));
  }
  std::erase_if(wanted, [&](const Settings& settings) {
    return scene.sibling(settings, {}) != nullptr ||
           !offered_.insert(result->id + settingsKey(settings)).second;
  });
  return wanted;
}

Message IdleWork::obstacle(const Result& result, Task task, bool live) const {
  const Step* step = findStep(result.settings.kernel);
  if (!result.measurement.value().onGpu()) return phrase("A run on the CPU has no GPU counters.");
  if (task == Task::Trace && step != nullptr && step->runner != Runner::Nvrtc) {
    return phrase("Only kernels that are compiled from the source shown can be traced.");
  }
  if (!result.owner.empty()) {
    return sentences({phrase("This result came from %1, which does not hold this.", result.owner),
                      result.source ? phrase("This result has a source of its own, which runs only "
                                             "when you say so on the Source page.")
                                    : phrase("Run it on a live GPU to get your own.")});
  }
  if (workspace_.store().card(result.device).device.recorded) {
    return phrase(
        "This was not recorded. The recording has traces and counters at each experiment's default "
        "size: for every setting in the "
        "default data type, and for the default settings in the others.");
  }
  if (!live || result.device != workspace_.cardId())
    return phrase("This needs the result's own GPU, which is not connected.");
  if (!trusts(result.source))
    return phrase(
        "This result has a source of its own, which runs only when you say so on the Source page.");
  if (!sourceBehind(result))
    return phrase("The selected result came from another version of this source.");
  const auto failure = failures_.find({result.id, task});
  return failure == failures_.end() ? Message{} : failure->second;
}

void IdleWork::explainGaps(bool live) {
  const Result* result = workspace_.scene().measured();
  if (result == nullptr) return;
  for (const Task task : {Task::Trace, Task::Counters})
    workspace_.setMissing(result->id, task, obstacle(*result, task, live));
}

bool IdleWork::lacks(const Result& result, Task task) const {
  const ResultStore& store = workspace_.store();
  if (task == Task::Transfers) return store.transfers(result) == nullptr;
  return task == Task::Trace ? store.trace(result.id) == nullptr
                             : store.counters(result.id) == nullptr;
}

void IdleWork::noteResult(const Result& result) {
  std::erase_if(edits_, [&](const std::string& id) {
    return !needsHazardCheck(*workspace_.store().find(id));
  });
  if (needsHazardCheck(result) && workspace_.store().find(result.id) != nullptr &&
      trusts(result.source))
    edits_.push_back(result.id);
}

std::vector<const Result*> IdleWork::unchecked() const {
  std::vector<const Result*> results;
  for (const auto& id : edits_) {
    const Result* result = workspace_.store().find(id);
    const bool seen =
        workspace_.store().currentFor(*result) == result || result == workspace_.scene().selected;
    if (seen && needsHazardCheck(*result) && result->device == workspace_.cardId() &&
        !failures_.contains({id, Task::Hazards}))
      results.push_back(result);
  }
  return results;
}

std::optional<Request> IdleWork::next(const std::vector<std::string>& recent) {
  if (const auto edits = unchecked(); !edits.empty())
    return requestFor(*edits.back(), Task::Hazards);
  const ui::Scene& scene = workspace_.scene();
  const std::string& card = workspace_.cardId();
  std::vector<const Result*> first{scene.selected, scene.previous};
  if (const auto twin =
          scene.selected != nullptr ? ui::paddingTwin(scene.selected->settings) : std::nullopt) {
    first.push_back(scene.sibling(*twin, scene.selected->source));
  }
  for (const auto& id : recent) first.push_back(workspace_.store().find(id));
  std::optional<Request> chosen;  // The first that is wanted and can be done.
  const auto want = [&](const std::vector<const Result*>& results, Task task) {
    for (const Result* result : results) {
      if (chosen) return;
      if (result == nullptr || !result->measurement || !lacks(*result, task)) continue;
      if ((failing_.contains(task) && result != scene.selected) ||
          !obstacle(*result, task, true).empty())
        continue;
      chosen = requestFor(*result, task);
    }
  };
  const std::vector<const Result*> sameProblem = scene.sameProblem().results;
  if (scene.options.bars == ui::BarMode::EndToEnd) {
    want(first, Task::Transfers);
    want(sameProblem, Task::Transfers);
  }
  want({scene.selected}, Task::Trace);
  want({scene.selected}, Task::Counters);
  // The roofs are slow to measure, so what is on screen goes first.
  if (!chosen && !workspace_.store().card(card).measured && !triedRoofs_.contains(card))
    return Request{.task = Task::Roofs, .device = card};
  for (const auto& results : {first, sameProblem}) {
    want(results, Task::Trace);
    want(results, Task::Counters);
  }
  return chosen;
}

void IdleWork::finished(const Request& request, const Done& done) {
  if (done.status == Status::Cancelled) return;
  if (request.task == Task::Roofs) triedRoofs_.insert(request.device);
  failing_.erase(request.task);
  if (done.status != Status::Ok) failing_.insert(request.task);
  // Also after a success, so that an engine which answers with no record is not asked for ever.
  failures_[{request.result, request.task}] =
      done.message.empty() ? phrase("The engine sent no answer.") : done.message;
}

}  // namespace roofline::desktop
