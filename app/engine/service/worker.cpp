#include "app/engine/service/worker.h"

#include <algorithm>
#include <cstdlib>
#include <set>

#include "app/base/child_process.h"
#include "app/catalog/identity.h"
#include "app/catalog/planner.h"
#include "app/engine/compile/build_report.h"
#include "app/engine/cuda/devices.h"
#include "app/engine/measure/roofs.h"
#include "app/engine/profile/counter_reader.h"
#include "app/engine/profile/hazard_check.h"
#include "app/engine/profile/profiler.h"
#include "app/engine/profile/tracer.h"
#include "app/engine/program/captured_launch.h"
#include "app/engine/program/replayer.h"
#include "app/engine/service/request_queue.h"
#include "app/records/codec.h"

namespace roofline {
namespace {

struct Cancelled {};

Plan withInputs(Plan plan, InputData inputs) {
  for (Buffer& buffer : plan.buffers) {
    if (inputs == InputData::Uniform || !buffer.isRandom()) continue;
    buffer.wideRanging = true;
    if (inputs == InputData::WidePositive) buffer.low = 0;
  }
  return plan;
}

class Worker {
 public:
  explicit Worker(double launchLimitSeconds)
      : options_{launchLimitSeconds * 1000, OutputSplitter::takePrinted} {}

  void announce() {
    Ready ready;
    try {
      devices_ = queryDevices();
    } catch (const Error& error) {
      ready.message = error.message();
    }
    for (const auto& device : devices_) send(device);
    send(ready);
  }

  // False when the process must end, because its CUDA context may be dead.
  bool answer(const Request& request) {
    Done done{.request = request.id};
    try {
      perform(request, done);
    } catch (const Cancelled&) {
      done.status = Status::Cancelled;
    } catch (const NoRoom& noRoom) {
      replayer_.release();
      // Nobody can make room for more than the card has.
      const bool mayFit =
          !measurer_ || noRoom.neededBytes < static_cast<double>(measurer_->device().memoryBytes);
      done = {request.id, Status::Refused, describe(noRoom), mayFit};
    } catch (const CompileError& error) {
      done = {request.id, Status::CompileError, error.message()};
    } catch (const Error& error) {
      done = {request.id, Status::Refused, error.message()};
    } catch (const std::exception& error) {
      done = {request.id, Status::Fault, phrase("The run failed: %1.", error.what())};
    }
    send(done);
    return done.status != Status::Fault;
  }

  // Ends the process at once when the supervisor goes, even in the middle of a kernel.
  RequestQueue& requests = RequestQueue::open([] { std::_Exit(0); });

 private:
  void send(const Record& record) const { output_.writeLine(encode(record)); }

  Measurer& measurerFor(const std::string& id) {
    if (measurer_ && measurer_->device().id == id) return *measurer_;
    const auto device = std::ranges::find(devices_, id, &Device::id);
    if (device == devices_.end()) throw Error(phrase("This engine has no GPU “%1”.", id));
    if (!device->unusable.empty()) throw Error(device->unusable);
    check(cudaSetDevice(static_cast<int>(device - devices_.begin())), "starting the GPU");
    return measurer_.emplace(*device, options_);
  }

  void report(const Progress& progress) {
    if (requests.superseded()) throw Cancelled{};
    const auto now = std::chrono::steady_clock::now();
    if (progress == lastProgress_ && now - lastReport_ < std::chrono::milliseconds(200)) return;
    lastProgress_ = progress;
    lastReport_ = now;
    send(progress);
  }

  static Plan planOf(const Request& request, const Device& device) {
    return request.capture.empty() ? makePlan(request.settings, device, request.source)
                                   : capturedPlan(request);
  }

  Result run(const Request& request, Measurer& measurer, const ProgressCallback& report) {
    const Device& device = measurer.device();
    Result result = newResult(request, device);
    if (!request.capture.empty()) {
      measurer.releaseBuffers();
      replayer_.run(request, measurer, result, report);
      return result;
    }
    replayer_.release();
    const auto planAt = [&](const Size& size) {
      Settings settings = request.settings;
      settings.size = size;
      return makePlan(settings, device, request.source);
    };
    const std::string key = device.id + '\n' + settingsKey(request.settings);
    const bool needsTrials = request.source || !ranInTime_.contains(key);
    result.inputs = request.inputs;
    try {
      measurer.run(withInputs(planAt(request.settings.size), request.inputs),
                   needsTrials ? Scaling{request.settings.size, planAt} : Scaling{}, result,
                   report);
      if (result.measurement && !request.source) ranInTime_.insert(key);
    } catch (const Error& error) {
      result.message = error.message();
    }
    return result;
  }

  Record gather(const Request& request, Measurer& measurer, const ProgressCallback& report) const {
    if (request.task == Task::Roofs) return measureRoofs(measurer, report);
    const Settings& settings = request.settings;
    const Device& device = measurer.device();
    const Plan plan = planOf(request, device);
    if (request.task == Task::Transfers) {
      Transfers transfers{device.id, {settings.experiment(), settings.dtype, settings.size}};
      measurer.measureTransfers(plan, transfers, report);
      return transfers;
    }
    // A program has many kernels, and its user waits for them all.
    constexpr double capturedLimitMs = 500;
    return Hazards{
        request.result,
        checkHazards(plan, device,
                     request.capture.empty() ? options_.launchLimitMs : capturedLimitMs, report)};
  }

  void sendProfile(const Request& request, const Measurer& measurer,
                   const ProgressCallback& report) const {
    const auto sendOne = [&](auto evidence) {
      evidence.result = request.result;
      if (!request.source && request.capture.empty())
        noteTokens(evidence, sourceOf(request.settings.kernel).text);
      send(evidence);
    };
    profileKernels(planOf(request, measurer.device()), measurer.device(), measurer.timer(),
                   {options_.launchLimitMs, request.failedWhatIfs, sendOne, sendOne}, report);
  }

  void sendCounters(const Request& request, const Measurer& measurer,
                    const ProgressCallback& report) const {
    std::vector<Request> all{request};
    all.insert(all.end(), request.more.begin(), request.more.end());
    std::vector<Plan> plans(all.size());
    std::ranges::transform(all, plans.begin(),
                           [&](const Request& each) { return planOf(each, measurer.device()); });
    const auto metrics = readCounters(plans, measurer.device(), measurer.timer(), report);
    for (std::size_t i = 0; i < all.size(); ++i) send(Counters{all[i].result, metrics[i]});
  }

  void perform(const Request& request, Done& done) {
    const ProgressCallback progress = [&](Phase phase) { report({request.id, phase}); };
    if (request.task == Task::Compile) {
      progress(Phase::Compiling);
      // The launch never happens, so a card that is not fully known only needs to allow one.
      Device target = request.card.value_or(Device{});
      target.computeCapability = request.computeCapability;
      target.smCount = std::max(target.smCount, 2);
      if (target.sharedPerBlockOptIn == 0) target.sharedPerBlockOptIn = 1 << 20;
      send(buildReport(planOf(request, target), target, request.disassemble,
                       [&] { progress(Phase::Compiling); }));
    } else if (request.task == Task::Release) {
      measurerFor(request.device).releaseBuffers();
      replayer_.release();
      constexpr double roomyBytes = 4e9;
      done.crowded = freeGpuBytes() < roomyBytes;
    } else if (request.task == Task::Run) {
      const Result result = run(request, measurerFor(request.device), progress);
      send(result);
      done = {request.id, result.status, result.message};
    } else if (request.task == Task::Trace) {
      sendProfile(request, measurerFor(request.device), progress);
    } else if (request.task == Task::Counters) {
      sendCounters(request, measurerFor(request.device), progress);
    } else {
      send(gather(request, measurerFor(request.device), progress));
    }
  }

  OutputSplitter output_;
  Measurer::Options options_;
  std::vector<Device> devices_;
  std::optional<Measurer> measurer_;
  Replayer replayer_;
  std::set<std::string> ranInTime_;  // Steps and settings that need no trial runs again.
  Progress lastProgress_;
  std::chrono::steady_clock::time_point lastReport_;
};

}  // namespace

int runWorker(Role role, double launchLimitSeconds) {
  if (role == Role::Tracer) enableTracing();
  Worker worker(launchLimitSeconds);
  worker.announce();
  while (const auto item = worker.requests.take()) {
    const auto* request = std::get_if<Request>(&*item);
    if (request != nullptr && request->task != Task::Stop && !worker.answer(*request))
      std::_Exit(1);
  }
  return 0;
}

}  // namespace roofline
