#include "app/engine/cli/batch.h"

#include <deque>
#include <future>

#include "app/catalog/catalog.h"
#include "app/catalog/planner.h"
#include "app/engine/compile/compiler.h"
#include "app/engine/host/host.h"

namespace roofline {

const Device& chooseDevice(const std::vector<Device>& devices, int deviceIndex) {
  if (deviceIndex < 0 || deviceIndex >= std::ssize(devices)) {
    throw Error(phrase("There is no GPU %1: the last is %2. “roofline-engine device” lists them.",
                       deviceIndex, devices.size() - 1));
  }
  if (!devices[deviceIndex].unusable.empty()) throw Error(devices[deviceIndex].unusable);
  return devices[deviceIndex];
}

Batch::Batch(const Supervisor::Options& options, int deviceIndex) : supervisor_(options) {
  const auto [devices, whyNone] = supervisor_.findDevices();
  if (devices.empty()) throw Error(whyNone);
  device_ = chooseDevice(devices, deviceIndex);
}

void Batch::setProgress(std::size_t done, std::size_t total) {
  progress_ = fmt::format("[{}/{}]", done + 1, total);
}

void Batch::gather(const Request& request, const Supervisor::Sink& sink) {
  const bool showProgress = errorStreamIsTerminal();
  const auto eraseProgress = [&] {
    if (showProgress) fmt::print(stderr, "\r\x1b[K");
  };
  const Done done = supervisor_.perform(request, [&](const Record& record) {
    eraseProgress();
    if (belongsInFile(record)) {
      sink(record);
    } else if (showProgress) {
      fmt::print(stderr, "{} {} {}", progress_, request.settings.kernel,
                 nameOf(std::get<Progress>(record).phase));
    }
  });
  eraseProgress();
  if (done.status != Status::Ok && request.task != Task::Run && request.task != Task::Hazards &&
      (request.task != Task::Roofs || !std::exchange(saidNoRoofs_, true))) {
    fmt::print(stderr, "No {} for {}: {}\n", nameOf(request.task),
               request.task == Task::Roofs ? device_.name : request.settings.kernel,
               done.message.text());
  }
}

void Batch::measureRoofs(const Supervisor::Sink& sink) {
  gather({.task = Task::Roofs, .device = device_.id}, sink);
}

void Batch::trace(const Result& ofStep, const Supervisor::Sink& sink) {
  if (stepNamed(ofStep.settings.kernel).runner != Runner::Nvrtc) return;
  gather(
      {.task = Task::Trace, .device = device_.id, .settings = ofStep.settings, .result = ofStep.id},
      sink);
}

void Batch::readCounters(const std::vector<const Result*>& results, const Supervisor::Sink& sink) {
  constexpr std::size_t mostTogether = 32;
  std::vector<Request> requests;
  const auto canShare = [](const Settings& settings) {
    return stepNamed(settings.kernel).runner == Runner::Nvrtc;
  };
  for (const Result* result : results) {
    const Request request{.task = Task::Counters,
                          .device = device_.id,
                          .settings = result->settings,
                          .result = result->id};
    const Request* last = requests.empty() ? nullptr : &requests.back();
    // Only steps of one problem, whose data is then on the GPU once.
    const bool joins = last != nullptr && last->more.size() + 1 < mostTogether &&
                       canShare(last->settings) && canShare(request.settings) &&
                       problemKey(last->settings) == problemKey(request.settings);
    (joins ? requests.back().more : requests).push_back(request);
  }
  for (const Request& request : requests) gather(request, sink);
}

// NVRTC keeps what it compiles on the disk, from CUDA 12.9 on, where the workers then find it.
void Batch::compileAhead(const std::vector<Settings>& runs) const {
  std::map<std::string, Program> distinct;
  for (const Settings& settings : runs) {
    if (!whyUnavailable(settings, device_).empty()) continue;
    Program program = makePlan(settings, device_).program;
    std::string key = program.source.path;
    for (const Launch& launch : program.launches) key += launch.instantiation();
    if (!program.launches.empty()) distinct.emplace(key, std::move(program));
  }
  std::deque<std::future<void>> running;
  for (const auto& entry : distinct) {
    if (running.size() >= usableCores()) running.pop_front();
    // An error is left for the run to report.
    running.push_back(
        std::async(std::launch::async, [&] { compile(entry.second, architectureOf(device_)); }));
  }
}

Result Batch::run(Request request, Extras extras, const Supervisor::Sink& sink) {
  request.device = device_.id;
  Result result;
  gather(request, [&](const Record& record) { result = std::get<Result>(record); });
  request.result = result.id;
  if (needsHazardCheck(result)) {
    request.task = Task::Hazards;
    gather(request, [&](const Record& record) {
      applyHazardCheck(result, std::get<Hazards>(record).check);
    });
  }
  sink(result);
  const Step& step = stepNamed(request.settings.kernel);
  if (result.status != Status::Ok || step.onCpu()) return result;

  const auto also = [&](Task task) {
    request.task = task;
    gather(request, sink);
  };
  const std::string problem = problemKey(request.settings);
  if (extras.transfers && std::exchange(problemWithTransfers_, problem) != problem)
    also(Task::Transfers);
  if (extras.trace && step.runner == Runner::Nvrtc) also(Task::Trace);
  if (extras.counters) also(Task::Counters);
  return result;
}

}  // namespace roofline
