#include "app/engine/service/program_service.h"

#include <algorithm>
#include <atomic>
#include <future>

#include "app/base/hash.h"
#include "app/catalog/user_program.h"
#include "app/engine/compile/compiler.h"
#include "app/engine/cuda/gpu_timer.h"
#include "app/engine/program/kernel_results.h"

namespace roofline {
namespace {

struct Stopped {};

// The oldest that every supported toolkit compiles for.
constexpr int architectureWithoutGpu = 75;

}  // namespace

// One request's line to the client, who must hear of it at least once a second.
class ProgramService::Pacer {
 public:
  Pacer(int request, const Supervisor::Sink& toClient, const std::function<bool()>& givesWay)
      : sink(toClient), superseded(givesWay), progress_{request} {}

  void enter(Phase phase) {
    progress_.phase = phase;
    beat();
  }

  // False once the request should give way.
  bool tick() {
    if (millisecondsSince(lastBeat_) > 500) beat();
    return !superseded();
  }

  const Supervisor::Sink& sink;
  const std::function<bool()>& superseded;
  // For a worker's records, of which only the sign of life goes on.
  Supervisor::Sink quiet = [this](const Record&) { tick(); };

 private:
  void beat() {
    lastBeat_ = std::chrono::steady_clock::now();
    sink(progress_);
  }

  Progress progress_;
  std::chrono::steady_clock::time_point lastBeat_;
};

Result ProgramService::replayOriginal(const Result& blank, const std::string& file, Pacer& pacer) {
  Result result = blank;
  const Done done = supervisor_.perform(
      {.device = blank.device, .settings = blank.settings, .capture = file},
      [&](const Record& record) {
        if (const auto* replayed = std::get_if<Result>(&record))
          result.measurement = replayed->measurement;
        pacer.tick();
      },
      pacer.superseded);
  if (result.measurement) result.status = Status::Ok;
  result.message =
      done.status == Status::Cancelled ? phrase("The replay was stopped.") : done.message;
  if (done.status == Status::Fault || done.status == Status::Timeout) {
    result.message = sentences({phrase("It could not be replayed."), result.message});
    // It may have come through in the program only because its buffers had other neighbours.
    supervisor_.perform(
        {.task = Task::Hazards,
         .device = blank.device,
         .settings = blank.settings,
         .capture = file},
        [&](const Record& record) {
          if (const auto* hazards = std::get_if<Hazards>(&record))
            applyHazardCheck(result, hazards->check);
          pacer.tick();
        },
        pacer.superseded);
  }
  return result;
}

bool ProgramService::measureRoofs(const std::string& device, Pacer& pacer) {
  const auto pass = [&](const Record& record) {
    (std::holds_alternative<Progress>(record) ? pacer.quiet : pacer.sink)(record);
  };
  return supervisor_.perform({.task = Task::Roofs, .device = device}, pass, pacer.superseded)
             .status == Status::Ok;
}

Done ProgramService::profile(const Request& request, Pacer& pacer) {
  if (!request.program) throw Error(phrase("“%1” is missing", "user_program"));
  const auto device = std::ranges::find(devices_, request.device, &Device::id);
  const bool hasGpu = device != devices_.end();
  ProgramRun run{.id = randomId(),
                 .device = hasGpu ? request.device : "",
                 .name = nameOf(*request.program),
                 .version = versionOf(*request.program),
                 .date = today()};
  captures_.clear();
  const std::filesystem::path folder = folder_.emplace().path();

  pacer.enter(Phase::Compiling);
  std::optional<ProgramCode> code;
  std::atomic<bool> unwanted = false;
  auto building = std::async(std::launch::async, [&] {
    code.emplace(
        request, hasGpu ? architectureOf(*device) : architectureWithoutGpu, folder / "build",
        [&] {
          if (unwanted) throw Stopped{};
        },
        run.buildLog);
  });
  // The build leaves time for what the verdicts need.
  const bool lacksRoofs = hasGpu && request.measureRoofs && !measureRoofs(request.device, pacer);
  if (hasGpu) supervisor_.makeRoom(request.device, pacer.quiet, pacer.superseded);
  while (building.wait_for(std::chrono::milliseconds(2)) != std::future_status::ready)
    unwanted = !pacer.tick();
  try {
    building.get();
  } catch (const Stopped&) {
    return {request.id, Status::Cancelled, {}};
  } catch (const CompileError& error) {
    run.status = Status::CompileError;
    run.message = error.message();
  }
  if (code && !hasGpu) {
    run.status = Status::Refused;
    run.message = request.program->units.empty()
                      ? phrase("Running it needs a live GPU.")
                      : phrase("It builds. Running it needs a live GPU.");
  }
  if (!code || !hasGpu) {
    pacer.sink(run);
    return {request.id, run.status, run.message};
  }

  pacer.enter(Phase::Running);
  UserProgram program = *request.program;
  if (readInput) program.input = readInput();
  const UserProcess process(program, code->executable(), code->workingFolder(), folder,
                            device->ordinal, [&] { return pacer.tick(); });
  exchange::Orders orders{code->knownKernels()};
  const Activity activity = process.time(orders, run);
  pacer.sink(run);

  pacer.enter(Phase::Capturing);
  KernelResults results(activity, run, *code);
  orders.probes = results.probes();
  if (!orders.probes.empty()) process.capture(orders, run.wallMs);
  pacer.enter(Phase::Timing);
  if (lacksRoofs) measureRoofs(request.device, pacer);  // The GPU may have been busy.
  for (const auto& [result, file] :
       results.gather(process, folder, [&](const Result&blank, const std::string&capture) {
         return replayOriginal(blank, capture, pacer);
       })) {
    if (!file.empty()) captures_[result.id] = {file, result};
    pacer.sink(result);
  }
  return {request.id, run.status, run.message};
}

Done ProgramService::replayEdit(Request request, const Capture& capture, Pacer& pacer) {
  const InProgram& original = capture.result.inProgram.value();
  request.source = request.source.value_or("");
  return supervisor_.perform(
      request,
      [&](Record record) {
        if (auto* result = std::get_if<Result>(&record)) {
          result->sourceHash = fingerprint(capture.result.sourceHash + request.source.value_or("") +
                                           settingsKey(request.settings));
          result->source = capture.result.source ? request.source : std::nullopt;
          result->inProgram = {
              .run = original.run,
              .original = original.isEdit() ? original.original : capture.result.id,
              .file = original.file,
              .numbers = original.numbers,
              .captured = true};
          captures_[result->id] = {capture.file, *result};
        }
        pacer.sink(record);
      },
      pacer.superseded);
}

Done ProgramService::perform(const Request& request, const Supervisor::Sink& sink,
                             const std::function<bool()>& superseded) try {
  Pacer pacer(request.id, sink, superseded);
  if (request.task == Task::Program) return profile(request, pacer);
  Request own = request;
  own.capture.clear();
  if (request.settings.program.empty()) return supervisor_.perform(own, sink, superseded);

  const auto found = captures_.find(request.result);
  if (found == captures_.end())
    throw Error(phrase("Its captured data are gone. Run the program again."));
  const Capture& capture = found->second;
  own.capture = capture.file;
  if (request.task == Task::Run) return replayEdit(own, capture, pacer);
  // Evidence is of what was measured, whatever text the request brings.
  const Result& result = capture.result;
  if (request.task != Task::Compile)
    own.source = result.inProgram.value().isEdit() ? std::optional(result.source.value_or(""))
                                                   : std::nullopt;
  if (result.measurement) own.work = result.measurement->work;
  return supervisor_.perform(own, sink, superseded);
} catch (const Error& error) {
  return {request.id, Status::Refused, error.message()};
}

}  // namespace roofline
