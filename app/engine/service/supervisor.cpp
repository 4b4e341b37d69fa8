#include "app/engine/service/supervisor.h"

#include <algorithm>

#include "app/base/format.h"
#include "app/catalog/identity.h"
#include "app/records/codec.h"

namespace roofline {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr auto pollInterval = 2ms;
constexpr auto heartbeatInterval = 1s;
// A worker in the middle of a long launch cannot listen. Waiting longer than a restart gains
// nothing.
constexpr auto patienceAfterStop = 300ms;

Role roleFor(Task task) {
  if (task == Task::Trace || task == Task::Hazards) return Role::Tracer;
  return task == Task::Counters ? Role::Counter : Role::Timer;
}

double secondsSince(Clock::time_point start) {
  return std::chrono::duration<double>(Clock::now() - start).count();
}

Message timeoutMessage(Phase phase, double seconds) {
  const std::string limit = formatNumber(seconds);
  if (phase == Phase::Starting) return phrase("The GPU did not start within %1 s.", limit);
  if (phase == Phase::Compiling) return phrase("The compiler was stopped after %1 s.", limit);
  return phrase("The kernel was stopped after %1 s. Look for a loop that does not end.", limit);
}

}  // namespace

ChildProcess& Supervisor::workerFor(Role role) {
  auto& worker = workers_[role];
  // One that died while idle has lost nothing, and is replaced without a word.
  while (worker && worker->readLine(0ms)) {
  }
  if (!worker || worker->closed()) {
    auto command = options_.workerCommand;
    command.push_back(nameOf(role));
    worker = std::make_unique<ChildProcess>(command);
  }
  return *worker;
}

Supervisor::Inventory Supervisor::findDevices() {
  workers_.erase(Role::Timer);
  ChildProcess& worker = workerFor(Role::Timer);
  Inventory inventory;
  const auto start = Clock::now();
  // A driver with many GPUs can take this long to wake, however short kernels must be.
  const double limitSeconds = std::max(options_.timeoutSeconds, 30.0);
  while (!worker.closed() && secondsSince(start) < limitSeconds) {
    const auto line = worker.readLine(pollInterval);
    const auto record = line ? decode(*line) : std::nullopt;
    if (!record) continue;
    if (const auto* device = std::get_if<Device>(&*record))
      inventory.devices.push_back(devices_[device->id] = *device);
    if (const auto* ready = std::get_if<Ready>(&*record))
      return {inventory.devices, ready->message};
  }
  const std::string ending = worker.end();
  workers_.erase(Role::Timer);
  return {{}, phrase("The search for GPUs did not finish (%1).", ending)};
}

Done Supervisor::await(Role role, const Request& request, const Sink& sink,
                       const std::function<bool()>& superseded) {
  ChildProcess& worker = workerFor(role);
  worker.writeLine(encode(request));
  Progress progress{request.id, Phase::Starting};
  auto lastHeard = Clock::now();
  auto lastBeat = lastHeard;
  std::optional<Clock::time_point> stopSent;
  const auto abandon = [&](Done done) {
    workers_.erase(role);
    return done;
  };

  while (!worker.closed()) {
    if (const auto line = worker.readLine(pollInterval)) {
      lastHeard = Clock::now();
      std::optional<Record> record;
      try {
        record = decode(*line);
      } catch (const Error& error) {
        return abandon(
            {request.id, Status::Fault,
             phrase("The GPU process sent a damaged record: %c.").because(error.message())});
      }
      if (!record || std::holds_alternative<Ready>(*record)) continue;
      if (const auto* device = std::get_if<Device>(&*record)) {
        devices_[device->id] = *device;
        continue;
      }
      if (const auto* done = std::get_if<Done>(&*record)) {
        return done->status == Status::Fault ? abandon(*done) : *done;
      }
      if (const auto* reported = std::get_if<Progress>(&*record)) progress = *reported;
      sink(*record);
    }
    if (!stopSent && superseded()) {
      worker.writeLine(encode(Request{.task = Task::Stop}));
      stopSent = Clock::now();
    }
    if (stopSent && Clock::now() - *stopSent > patienceAfterStop) {
      return abandon({request.id, Status::Cancelled, {}});
    }
    if (secondsSince(lastHeard) > options_.timeoutSeconds) {
      return abandon(
          {request.id, Status::Timeout, timeoutMessage(progress.phase, options_.timeoutSeconds)});
    }
    if (Clock::now() - std::max(lastBeat, lastHeard) > heartbeatInterval) {
      lastBeat = Clock::now();
      sink(progress);
    }
  }
  return abandon({request.id, Status::Fault,
                  phrase("The GPU process ended unexpectedly (%1).", worker.end())});
}

// A what-if runs on garbage, so it may fault or hang. Then a new worker does the rest.
Done Supervisor::profile(Request request, const Sink& sink,
                         const std::function<bool()>& superseded) {
  for (;;) {
    std::optional<Profile> latest;
    Done done = await(
        Role::Tracer, request,
        [&](const Record& record) {
          if (const auto* profile = std::get_if<Profile>(&record)) {
            latest = *profile;
          } else if (request.failedWhatIfs.empty() || !std::holds_alternative<Trace>(record)) {
            sink(record);
          }
        },
        superseded);
    const bool died = done.status == Status::Fault || done.status == Status::Timeout;
    if (latest && !died && done.status != Status::Cancelled) sink(*latest);
    if (!died || !latest || latest->whatIfs.empty() ||
        std::ranges::count(request.failedWhatIfs, latest->whatIfs.back().cause) > 0)
      return done;
    request.failedWhatIfs.push_back(latest->whatIfs.back().cause);
  }
}

void Supervisor::makeRoom(const std::string& device, const Sink& sink,
                          const std::function<bool()>& superseded) {
  prepare(Role::Tracer);
  for (const Role role : {Role::Timer, Role::Tracer})
    await(role, {.task = Task::Release, .device = device}, sink, superseded);
}

Done Supervisor::perform(const Request& request, const Sink& sink,
                         const std::function<bool()>& superseded) {
  if (request.task == Task::Stop) return {request.id, Status::Ok, {}};
  if (superseded()) return {request.id, Status::Cancelled, {}};
  if (request.task == Task::Trace) return profile(request, sink, superseded);
  std::optional<Done> ofResult;
  const auto watch = [&](const Record& record) {
    if (const auto* result = std::get_if<Result>(&record)) {
      ofResult = {request.id, result->status, result->message};
    }
    sink(record);
  };
  Done done = await(roleFor(request.task), request, watch, superseded);
  if (request.task == Task::Hazards && done.status == Status::Refused &&
      workers_.erase(Role::Timer) > 0) {
    // The timer held a copy of the problem, and the GPU has no room for two.
    done = await(Role::Tracer, request, watch, superseded);
  }
  if (request.task == Task::Hazards && done.status != Status::Ok &&
      done.status != Status::Cancelled)
    sink(Hazards{request.result, {.message = done.message}});
  if (ofResult) return *ofResult;
  if (request.task == Task::Run && done.status != Status::Cancelled) {
    Result failed = newResult(request, devices_[request.device]);
    failed.status = done.status;
    failed.message = done.message;
    sink(failed);
  }
  return done;
}

}  // namespace roofline
