#include "app/engine/cli/commands.h"

#include <cerrno>

#include "app/core/codec.h"
#include "app/core/results_file.h"
#include "app/engine/cli/table.h"
#include "app/engine/inbox.h"
#include "kernels/sources.h"

namespace roofline {
namespace {

namespace fs = std::filesystem;

void printRecord(const Record& record) {
  fmt::print("{}\n", encode(record));
  flushOutput();
}

bool holdsSomething(const fs::path& path) {
  return fs::is_regular_file(path) && !fs::is_empty(path);
}

}  // namespace

void flushOutput() {
  if (std::fflush(stdout) != 0) {
    throw Refusal(
        phrase("Cannot write %1: %2.", "the output", std::generic_category().message(errno)));
  }
}

int describeDevices(const CommandLine& line) {
  Supervisor supervisor(line.supervision);
  const auto inventory = supervisor.findDevices();
  if (inventory.devices.empty()) throw Refusal(inventory.whyNone);
  if (line.json) printRecord(Hello{});
  int index = 0;
  for (const auto& device : inventory.devices) {
    Card card{device, {}};
    if (line.roofs && index == line.deviceIndex) {
      const Done done =
          supervisor.perform({.task = Task::Roofs, .device = device.id}, [&](const Record& record) {
            if (const auto* roofs = std::get_if<MeasuredRoofs>(&record)) card.measured = *roofs;
          });
      if (done.status != Status::Ok) throw Refusal(done.message);
    }
    if (line.json) {
      printRecord(device);
      if (card.measured) printRecord(*card.measured);
    } else {
      printDevice(index, card);
    }
    ++index;
  }
  return 0;
}

int runKernels(const CommandLine& line) {
  const auto planned = expand(line.selection);
  // Results are only ever added to a file, and only to a results file.
  if (holdsSomething(line.outputFile)) readResults(line.outputFile);
  Batch batch(line.supervision, line.deviceIndex);
  const auto requests = applicable(planned, batch.device());

  std::optional<ResultsAppender> file;
  if (!line.outputFile.empty()) file.emplace(line.outputFile);
  RunTable table;
  const auto sink = [&](const Record& record) {
    if (file) file->append(record);
    if (line.json) return printRecord(record);
    table.print(record);
    flushOutput();
  };
  if (line.json) printRecord(Hello{});
  sink(batch.device());
  const bool profiling = line.extras.trace || line.extras.counters;
  const bool peaksUnknown = !theoreticalPeak(batch.device(), Resource::Fp64) ||
                            !theoreticalPeak(batch.device(), Resource::Dram);
  if (line.roofs || profiling || peaksUnknown) batch.measureRoofs(sink);

  bool failed = false;
  for (std::size_t i = 0; i < requests.size(); ++i) {
    batch.setProgress(i, requests.size());
    const Result result = batch.run(requests[i], line.extras, sink);
    failed = failed || result.status != Status::Ok;
    if (result.measurement && !result.verified())
      fmt::print(stderr, "{}: {}\n", result.settings.kernel, describeUnverified(result).text());
    if (profiling && !line.json && result.status == Status::Ok) table.printVerdict(result.id);
  }
  return failed ? 1 : 0;
}

int makeRecording(const CommandLine& line) {
  if (holdsSomething(line.outputFile) && !isRecording(readResults(line.outputFile).records)) {
    throw Refusal(
        phrase("%1 holds results that are not a recording. Choose another file.", line.outputFile));
  }
  Batch batch(line.supervision, line.deviceIndex);
  const fs::path unfinished = line.outputFile + ".unfinished";
  fs::remove(unfinished);
  ResultsAppender file(unfinished);

  // An id of its own, so that recorded and live results of one card never mix.
  Device device = batch.device();
  device.id = fingerprint("recorded " + device.id);
  device.recorded = true;
  device.ordinal = 0;  // Its place on this machine means nothing where it is shown.
  file.append(device);
  const auto sink = [&](Record record) {
    std::visit(
        [&](auto& value) {
          if constexpr (requires { value.device; }) value.device = device.id;
        },
        record);
    file.append(record);
  };
  batch.measureRoofs(sink);

  const auto presets = everyPreset();
  int failures = 0;
  for (std::size_t i = 0; i < presets.size(); ++i) {
    const Settings& settings = presets[i];
    const Settings usual = defaultSettings(settings.kernel);
    const bool profiled = settings.size == usual.size &&
                          (settings.dtype == usual.dtype || settings.params == usual.params);
    batch.setProgress(i, presets.size());
    const Result result = batch.run({.settings = settings}, {true, profiled, profiled}, sink);
    if (result.status == Status::Ok || result.status == Status::Refused) continue;
    fmt::print(stderr, "{}\n", encode(result));
    ++failures;
  }
  if (failures > 0) {
    throw Refusal(
        phrase("%1 runs failed, so the recording stays in %2.", failures, unfinished.string()));
  }
  fs::rename(unfinished, line.outputFile);
  return 0;
}

int serve(const CommandLine& line) {
  printRecord(Hello{.catalog = catalogHash()});
  Supervisor supervisor(line.supervision);
  const auto [devices, whyNone] = supervisor.findDevices();
  for (const auto& device : devices) printRecord(device);
  printRecord(Ready{whyNone});

  Inbox& inbox = Inbox::open();
  while (const auto item = inbox.take()) {
    if (const auto* request = std::get_if<Request>(&*item)) {
      if (request->task == Task::Trace) supervisor.prepare(Role::Counter);  // Counters come next.
      printRecord(supervisor.perform(*request, printRecord, [&] { return inbox.superseded(); }));
    } else {
      printRecord(Done{0, Status::Refused, std::get<Message>(*item)});
    }
  }
  return 0;
}

}  // namespace roofline
