#include "app/session/recorded_backend.h"

#include <QResource>

#include "app/catalog/identity.h"
#include "app/catalog/planner.h"
#include "app/lessons/recorded_runs.h"
#include "app/records/results_file.h"
#include "app/records/snapshot.h"
#include "app/session/text.h"

namespace roofline::session {
namespace {

// Empty for an experiment that has not been recorded yet.
std::string recordingOf(const std::string& experiment) {
  return QResource(":/recordings/h100/" + qs(experiment) + ".jsonl")
      .uncompressedData()
      .toStdString();
}

}  // namespace

// Each file starts with the greeting, the device and its roofs.
RecordedBackend::RecordedBackend() {
  std::string text;
  for (auto each = experiments().begin(); text.empty() && each != experiments().end(); ++each)
    text = recordingOf(each->name);
  const std::size_t end = text.find(R"({"type":"transfers")");
  card_ = roofline::storeOf(parseResults(text.substr(0, end), "recording").records)
              .cards()
              .begin()
              ->second;
}

const ResultStore& RecordedBackend::storeOf(const std::string& experiment) {
  const auto [entry, isNew] = byExperiment_.try_emplace(experiment);
  if (const std::string text = isNew ? recordingOf(experiment) : ""; !text.empty()) {
    std::vector<Record> records = parseResults(text, experiment).records;
    updateLines(records);
    entry->second = roofline::storeOf(records);
  }
  return entry->second;
}

std::vector<Record> RecordedBackend::sample(const std::string& name) {
  const ResultStore& store = storeOf("programs");
  const auto run = std::ranges::find(store.runs(), name + ".cu", &ProgramRun::name);
  return recordsOf(
      store, run != store.runs().end() ? store.resultsOf(run->id) : std::vector<const Result*>());
}

// Only for a lesson's own text, since the result names lines of the text that was recorded.
const Result* RecordedBackend::mistakeFor(const Request& request) {
  if (!request.source || !serves(request.device) ||
      std::ranges::count(recordedMistakes(), request.source, &Request::source) == 0)
    return nullptr;
  return findMistake(storeOf("mistakes"), card_.device, request);
}

Message RecordedBackend::play(const Request& request) {
  if (request.task == Task::Program)
    return phrase(
        "Your own program needs an engine with a GPU: use File › Connect. File › Sample programs "
        "has recorded ones.");
  if (request.task != Task::Run) {
    return phrase(
        "This was not recorded. The recording has traces and counters for the lessons' runs, and "
        "for most settings at each experiment's default size and data type.");
  }
  if (const Result* mistake = mistakeFor(request)) {
    emit received(*mistake);
    return {};
  }
  if (request.source)
    return phrase(
        "Your own kernel needs a live GPU to run. The Source page shows what the compiler says.");
  if (!serves(request.device))
    return phrase("This setting was not measured on this card, which is not connected.");
  if (Message why = whyUnavailable(request.settings, card_.device); !why.empty()) {
    Result refused = newResult(request, card_.device);
    refused.id = fingerprint(request.device + refused.sourceHash + settingsKey(request.settings));
    refused.message = why;
    refused.date.clear();
    emit received(refused);
    return why;
  }
  const ResultStore& store = storeOf(request.settings.experiment());
  const Result* result = store.latest(request.device, request.settings);
  if (result == nullptr)
    return phrase(
        "This setting was not recorded. The recording has the sizes in the list, with up to two of "
        "a kernel's own controls changed.");
  for (const Record& record : recordsOf(store, {result})) emit received(record);
  return {};
}

void RecordedBackend::send(const Request& request) {
  const Message why = play(request);
  emit received(Done{request.id, why.empty() ? Status::Ok : Status::Refused, why});
}

}  // namespace roofline::session
