#pragma once

#include <map>

#include "app/catalog/experiment.h"
#include "app/model/result_store.h"
#include "app/records/protocol.h"

// What a recording holds.

namespace roofline {

struct RecordedRun {
  Settings settings;
  bool profiled = false;  // It has a trace and counters, as far as its step can have them.
  bool variant = false;   // Its parameters are neither the default ones nor a lesson's.

  // For its result, which has a measurement.
  bool lacksProfile(const ResultStore& recording, const Result& result) const;
  bool lacksCounters(const ResultStore& recording, const Result& result) const;
};

// The presets that the card can run, and every run of a built-in lesson, problem by problem. A
// refusal is not recorded, since it follows from the settings.
std::vector<RecordedRun> recordedRuns(const Experiment& experiment, const Device& device);

// The runs of the built-in lessons that are meant to fail, each with its source.
std::vector<Request> recordedMistakes();

// The recording's result of the same code, whatever its comments, or null.
const Result* findMistake(const ResultStore& recording, const Device& device,
                          const Request& mistake);

// Our whole programs, one for each learner's question, by their names: "pixel" for pixel.cu.
const std::map<std::string, UserProgram>& samplePrograms();

// The recording's result of that run if it is up to date and has its copy times, or null.
const Result* findRecorded(const ResultStore& recording, const Device& device,
                           const RecordedRun& run);

}  // namespace roofline
