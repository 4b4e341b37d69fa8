#include "app/engine/cli/commands.h"

#include <algorithm>
#include <cerrno>

#include "app/analysis/verdict.h"
#include "app/catalog/planner.h"
#include "app/catalog/sources.h"
#include "app/engine/cli/output.h"
#include "app/engine/cli/table.h"
#include "app/engine/service/program_service.h"
#include "app/engine/service/request_queue.h"
#include "app/records/codec.h"
#include "app/records/results_file.h"

namespace roofline {
namespace {

namespace fs = std::filesystem;

bool lacksItsRoofs(const Settings& settings, const Device& device) {
  if (needsMeasuredRoofs(device, settings.dtype)) return true;
  // A step that multiplies in pieces is held against the roof of a 16-bit type.
  return needsMeasuredRoofs(device, Dtype::Fp16) && whyUnavailable(settings, device).empty() &&
         makePlan(settings, device).work.productsPerFlop > 1;
}

}  // namespace

bool holdsSomething(const fs::path& path) {
  return fs::is_regular_file(path) && !fs::is_empty(path);
}

void printRecord(const Record& record) {
  fmt::print("{}\n", encode(record));
  flushOutput();
}

void flushOutput() {
  if (std::fflush(stdout) != 0) {
    throw Error(
        phrase("Cannot write %1: %2.", "the output", std::generic_category().message(errno)));
  }
}

int describeDevices(const CommandLine& line) {
  Supervisor supervisor(line.supervision);
  const auto inventory = supervisor.findDevices();
  if (inventory.devices.empty()) throw Error(inventory.whyNone);
  if (line.json) printRecord(Hello{});
  int index = 0;
  for (const auto& device : inventory.devices) {
    Card card{device, {}};
    if (line.roofs && index == line.deviceIndex) {
      const Done done =
          supervisor.perform({.task = Task::Roofs, .device = device.id}, [&](const Record& record) {
            if (const auto* roofs = std::get_if<MeasuredRoofs>(&record)) card.measured = *roofs;
          });
      if (done.status != Status::Ok) throw Error(done.message);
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
  Output output(line);
  Batch batch(line.supervision, line.deviceIndex);
  const auto requests = applicable(planned, batch.device());

  const auto sink = [&](const Record& record) { output.add(record); };
  sink(batch.device());
  const bool profiling = line.extras.trace || line.extras.counters;
  const bool wantsRoofs =
      line.roofs || profiling || std::ranges::any_of(requests, [&](const Request& request) {
        return lacksItsRoofs(request.settings, batch.device());
      });
  // Another program may have the GPU now, and leave it later.
  const auto tryRoofs = [&] {
    if (wantsRoofs && !output.store().card(batch.device().id).measured) batch.measureRoofs(sink);
  };
  tryRoofs();

  bool failed = false;
  for (std::size_t i = 0; i < requests.size(); ++i) {
    batch.setProgress(i, requests.size());
    const Result result = batch.run(requests[i], line.extras, sink);
    failed = failed || result.status != Status::Ok;
    if (result.measurement && !result.verified())
      fmt::print(stderr, "{}: {}\n", result.settings.kernel, describeUnverified(result).text());
    tryRoofs();
    if (profiling && result.measurement)
      sink(summaryOf(result.id, evidenceOf(output.store(), result)));
  }
  return failed ? 1 : 0;
}

int serve(const CommandLine& line) {
  printRecord(Hello{.catalog = catalogHash()});
  Supervisor supervisor(line.supervision);
  const auto [devices, whyNone] = supervisor.findDevices();
  for (const auto& device : devices) printRecord(device);
  printRecord(Ready{whyNone});

  ProgramService service(supervisor, devices);
  RequestQueue& requests = RequestQueue::open();
  while (const auto item = requests.take()) {
    if (const auto* request = std::get_if<Request>(&*item)) {
      if (request->task == Task::Trace) supervisor.prepare(Role::Counter);  // Counters come next.
      printRecord(service.perform(*request, printRecord, [&] { return requests.superseded(); }));
    } else {
      printRecord(Done{0, Status::Refused, std::get<Message>(*item)});
    }
  }
  return 0;
}

}  // namespace roofline
