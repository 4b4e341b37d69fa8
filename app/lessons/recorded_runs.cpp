#include "app/lessons/recorded_runs.h"

#include <algorithm>

#include "app/catalog/identity.h"
#include "app/catalog/planner.h"
#include "app/catalog/sweep.h"
#include "app/lessons/lesson.h"

namespace roofline {

const std::map<std::string, std::string_view>& embeddedPrograms();

namespace {

// The combinations grow fast past this, and few users reach them.
constexpr int mostChangedParameters = 2;

// With each run's padded or unpadded twin, which the bank picture shows beside it.
std::vector<Settings> lessonRuns() {
  std::vector<Settings> runs;
  for (const Lesson& lesson : builtInLessons()) {
    for (const LessonStep& step : lesson.steps) {
      for (const LessonRun& run : step.runs) {
        runs.push_back(run.settings);
        if (const auto twin = paddingTwin(run.settings)) runs.push_back(*twin);
      }
    }
  }
  return runs;
}

}  // namespace

// Reading counters replays a kernel a dozen times, which is too long for a slow kernel's variants.
bool RecordedRun::lacksCounters(const ResultStore& recording, const Result& result) const {
  const Measurement& measured = result.measurement.value();
  return profiled && measured.onGpu() && !(variant && measured.time.median > 100) &&
         recording.counters(result.id) == nullptr;
}

std::vector<RecordedRun> recordedRuns(const Experiment& experiment, const Device& device) {
  const std::vector<Settings> ofLessons = lessonRuns();
  std::vector<Settings> all = everyPreset();
  for (const Settings& settings : ofLessons) {
    if (std::ranges::count(all, settings) == 0) all.push_back(settings);
  }
  std::vector<RecordedRun> runs;
  for (const Settings& settings : all) {
    if (settings.experiment() != experiment.name || !whyUnavailable(settings, device).empty())
      continue;
    Settings usual = defaultSettings(settings.kernel);
    // The tensor-core steps do not take the experiment's own type.
    if (!whyUnavailable(usual, device).empty()) usual.dtype = Dtype::Fp16;
    const bool nearDefault = settings.size == usual.size &&
                             (settings.dtype == usual.dtype || settings.params == usual.params);
    const bool inLesson = std::ranges::count(ofLessons, settings) > 0;
    const auto changed = std::ranges::count_if(settings.params, [&](const auto& entry) {
      return usual.params.at(entry.first) != entry.second;
    });
    if (changed <= mostChangedParameters || inLesson)
      runs.push_back({settings, nearDefault || inLesson, changed > 0 && !inLesson});
  }
  return runs;
}

std::vector<Request> recordedMistakes() {
  std::vector<Request> mistakes;
  for (const Lesson& lesson : builtInLessons()) {
    for (const LessonStep& step : lesson.steps) {
      if (step.source)
        mistakes.push_back({.settings = step.runs.front().settings, .source = step.source});
    }
  }
  return mistakes;
}

const Result* findMistake(const ResultStore& recording, const Device& device,
                          const Request& mistake) {
  Result wanted = newResult(mistake, device);
  wanted.device = device.id;
  return recording.currentFor(wanted);
}

const std::map<std::string, UserProgram>& samplePrograms() {
  static const auto programs = [] {
    std::map<std::string, UserProgram> all;
    for (const auto& [file, text] : embeddedPrograms())
      all[file.substr(0, file.find('.'))] = {
          .files = {{file, std::string(text)}}, .units = {file}, .flags = {"-O2"}};
    return all;
  }();
  return programs;
}

const Result* findRecorded(const ResultStore& recording, const Device& device,
                           const RecordedRun& run) {
  const Result* result = recording.latest(device.id, run.settings);
  const bool usable = result != nullptr && result->measurement && isUpToDate(*result, device) &&
                      (!result->measurement->onGpu() || recording.transfers(*result) != nullptr);
  return usable ? result : nullptr;
}

bool RecordedRun::lacksProfile(const ResultStore& recording, const Result& result) const {
  return profiled && stepNamed(settings.kernel).runner == Runner::Nvrtc &&
         (recording.trace(result.id) == nullptr || recording.profile(result.id) == nullptr);
}

}  // namespace roofline
