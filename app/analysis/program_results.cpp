#include "app/analysis/program_results.h"

#include <algorithm>

namespace roofline {
namespace {

std::vector<const Result*> originalsOf(const std::string& runId, const ResultStore& store) {
  std::vector<const Result*> results = store.resultsOf(runId);
  std::erase_if(results, [](const Result* each) { return each->inProgram.value().isEdit(); });
  return results;
}

}  // namespace

const Result* mainResultOf(const ProgramRun& run, const ResultStore& store) {
  const auto results = originalsOf(run.id, store);
  const auto main = std::ranges::max_element(results, {}, [](const Result* each) {
    return std::tuple(each->status == Status::Wrong || each->status == Status::Fault,
                      each->measurement.has_value(), each->inProgram.value().share);
  });
  return main != results.end() ? *main : nullptr;
}

const Result* counterpartOf(const Result& result, const ProgramRun& run, const ResultStore& store) {
  const auto ofKernel = [&](const std::string& runId) {
    auto results = originalsOf(runId, store);
    // A new tile size is often a new template argument.
    std::erase_if(results, [&](const Result* each) {
      return bareName(each->settings.kernel) != bareName(result.settings.kernel);
    });
    return results;
  };
  const auto own = ofKernel(result.inProgram.value().run);
  const auto theirs = ofKernel(run.id);
  const auto same = std::ranges::find_if(theirs, [&](const Result* each) {
    return each->settings == result.settings &&
           each->inProgram.value().numbers == result.inProgram.value().numbers;
  });
  if (same != theirs.end()) return *same;
  const auto place = static_cast<std::size_t>(std::ranges::find(own, &result) - own.begin());
  return place < own.size() && own.size() == theirs.size() ? theirs[place] : nullptr;
}

const Result* predecessorOf(const Result& result, const ResultStore& store) {
  const ProgramRun* run = store.runOf(result);
  if (run == nullptr) return nullptr;
  if (result.inProgram.value().isEdit()) return store.find(result.inProgram.value().original);
  const auto& runs = store.runs();
  for (auto earlier = std::find_if(runs.rbegin(), runs.rend(),
                                   [&](const ProgramRun& each) { return &each == run; });
       earlier != runs.rend(); ++earlier) {
    if (earlier->name != run->name || earlier->owner != run->owner ||
        earlier->device != run->device || earlier->version == run->version)
      continue;
    const Result* found = counterpartOf(result, *earlier, store);
    if (found != nullptr && found->measurement && store.currentFor(*found) == found) return found;
  }
  return nullptr;
}

}  // namespace roofline
