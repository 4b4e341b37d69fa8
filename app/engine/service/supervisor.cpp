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

double secondsSince(Clock::time_point start) {
  return std::chrono::duration<double>(Clock::now() - start).count();
}

// CUDA does not try again in a process in which it has failed to start.
bool leavesCudaDead(const Done& done, bool began) {
  return done.status == Status::Fault || (done.status == Status::Refused && done.crowded && !began);
}

Message timeoutMessage(Phase phase, double seconds) {
  const std::string limit = formatNumber(seconds);
  if (phase == Phase::Starting) return phrase("The GPU did not start within %1 s.", limit);
  if (phase == Phase::Compiling) return phrase("The compiler was stopped after %1 s.", limit);
  return phrase("The kernel was stopped after %1 s. Look for a loop that does not end.", limit);
}

}  // namespace

Supervisor::Worker& Supervisor::workerFor(Role role) {
  if (const auto found = workers_.find(role); found != workers_.end()) {
    // One that died while idle has lost nothing, and is replaced without a word.
    while (found->second.process.readLine(0ms)) {
    }
    if (!found->second.process.closed()) return found->second;
    workers_.erase(found);
  }
  auto command = options_.workerCommand;
  command.push_back(nameOf(role));
  return workers_.emplace(role, command).first->second;
}

Supervisor::Inventory Supervisor::findDevices() {
  workers_.erase(Role::Timer);
  ChildProcess& worker = workerFor(Role::Timer).process;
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

Supervisor::Answer Supervisor::await(Role role, const Call& call) {
  const auto& [request, sink, superseded] = call;
  Worker& chosen = workerFor(role);
  if (request.task != Task::Compile) chosen.device = request.device;
  ChildProcess& worker = chosen.process;
  worker.writeLine(encode(request));
  Progress progress{request.id, Phase::Starting};
  auto lastHeard = Clock::now();
  auto lastBeat = lastHeard;
  std::optional<Clock::time_point> stopSent;
  bool began = false;
  const auto abandon = [&](const Done& done) {
    workers_.erase(role);
    return Answer{done, began};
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
      if (const auto* done = std::get_if<Done>(&*record))
        return leavesCudaDead(*done, began) ? abandon(*done) : Answer{*done, began};
      began = true;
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

std::vector<Role> Supervisor::onGpuBesides(std::optional<Role> role) const {
  std::vector<Role> roles;
  for (const auto& [each, worker] : workers_) {
    if (each != role && !worker.device.empty()) roles.push_back(each);
  }
  return roles;
}

void Supervisor::endAllBut(std::optional<Role> role) {
  for (const Role other : onGpuBesides(role)) workers_.erase(other);
  prepare(Role::Timer);  // The user will wait for this one.
}

// The timer keeps a problem's data for the next click, and each worker has a context. On a small or
// shared card, the others first give up their data, and then their processes.
Supervisor::Answer Supervisor::awaitWithRoom(Role role, const Call& call) {
  if (devices_[call.request.device].exclusive && call.request.task != Task::Compile)
    endAllBut(role);
  const auto lacksRoom = [&](const Answer& answer) {
    return answer.done.crowded && answer.done.status == Status::Refused &&
           !onGpuBesides(role).empty();
  };
  Answer answer = await(role, call);
  if (!lacksRoom(answer)) return answer;
  for (const Role other : onGpuBesides(role)) {
    await(other,
          {{.id = call.request.id, .task = Task::Release, .device = workers_.at(other).device},
           call.sink,
           call.superseded});
  }
  if (call.superseded()) return {{call.request.id, Status::Cancelled}};
  answer = await(role, call);
  if (!lacksRoom(answer)) return answer;
  endAllBut(role);
  return await(role, call);
}

Done Supervisor::awaitInRole(const Call& call) {
  const Task task = call.request.task;
  if (task != Task::Trace && task != Task::Hazards)
    return awaitWithRoom(task == Task::Counters ? Role::Counter : Role::Timer, call).done;
  const Answer answer = awaitWithRoom(tracer_.value_or(Role::Tracer), call);
  if (!tracer_ && answer.began) tracer_ = Role::Tracer;
  const Status status = answer.done.status;
  if (tracer_ || answer.done.crowded || status == Status::Ok || status == Status::Cancelled)
    return answer.done;
  // Some systems let no CUDA call through once the Sanitizer API is there. Counts need none of it.
  workers_.erase(Role::Tracer);
  const Answer without = awaitWithRoom(Role::Profiler, call);
  if (without.began) {
    tracer_ = Role::Profiler;
  } else {
    workers_.erase(Role::Profiler);
  }
  return without.done;
}

// A what-if runs on garbage, so it may fault or hang. Then a new worker does the rest.
Done Supervisor::profile(Request request, const Sink& sink,
                         const std::function<bool()>& superseded) {
  for (bool traced = false;;) {
    std::optional<Profile> latest;
    Done done = awaitInRole({request,
                             [&](const Record& record) {
                               if (const auto* profile = std::get_if<Profile>(&record)) {
                                 latest = *profile;
                               } else if (!std::holds_alternative<Trace>(record) ||
                                          !std::exchange(traced, true)) {
                                 sink(record);
                               }
                             },
                             superseded});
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
  if (devices_[device].exclusive) return endAllBut({});
  const auto release = [&](Role role) {
    return await(role, {{.task = Task::Release, .device = device}, sink, superseded}).done.crowded;
  };
  const Role tracer = tracer_.value_or(Role::Tracer);
  prepare(tracer);
  if (release(Role::Timer) || release(tracer)) endAllBut({});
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
  Done done = awaitInRole({request, watch, superseded});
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
