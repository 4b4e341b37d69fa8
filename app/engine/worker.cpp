#include "app/engine/worker.h"

#include <algorithm>
#include <cstdlib>

#include "app/core/codec.h"
#include "app/engine/build_report.h"
#include "app/engine/child_process.h"
#include "app/engine/gpu/counter_reader.h"
#include "app/engine/gpu/devices.h"
#include "app/engine/gpu/roofs.h"
#include "app/engine/inbox.h"
#include "app/engine/sanitizer/hazard_check.h"
#include "app/engine/sanitizer/tracer.h"

namespace roofline {
namespace {

struct Cancelled {};

class Worker {
 public:
  explicit Worker(double launchLimitSeconds)
      : options_{launchLimitSeconds * 1000, OutputSplitter::takePrinted} {}

  void announce() {
    Ready ready;
    try {
      devices_ = queryDevices();
    } catch (const Refusal& refusal) {
      ready.message = refusal.message();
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
    } catch (const CompileError& error) {
      done = {request.id, Status::CompileError, error.message()};
    } catch (const Refusal& refusal) {
      done = {request.id, Status::Refused, refusal.message()};
    } catch (const std::exception& error) {
      done = {request.id, Status::Fault, phrase("The run failed: %1.", error.what())};
    }
    send(done);
    return done.status != Status::Fault;
  }

  // Ends the process at once when the supervisor goes, even in the middle of a kernel.
  Inbox& inbox = Inbox::open([] { std::_Exit(0); });

 private:
  void send(const Record& record) const { output_.writeLine(encode(record)); }

  Bench& benchFor(const std::string& id) {
    if (bench_ && bench_->device().id == id) return *bench_;
    const auto device = std::ranges::find(devices_, id, &Device::id);
    if (device == devices_.end()) throw Refusal(phrase("This engine has no GPU “%1”.", id));
    check(cudaSetDevice(static_cast<int>(device - devices_.begin())), "starting the GPU");
    return bench_.emplace(*device, options_);
  }

  void report(const Progress& progress) {
    if (inbox.superseded()) throw Cancelled{};
    const auto now = std::chrono::steady_clock::now();
    if (progress == lastProgress_ && now - lastReport_ < std::chrono::milliseconds(200)) return;
    lastProgress_ = progress;
    lastReport_ = now;
    send(progress);
  }

  void perform(const Request& request, Done& done) {
    const Report reportStage = [&](Stage stage) { report({request.id, stage}); };
    if (request.task == Task::Compile) {
      reportStage(Stage::Compiling);
      send(buildReport(request, [&] { reportStage(Stage::Compiling); }));
      return;
    }
    Bench& bench = benchFor(request.device);
    if (request.task == Task::Run) {
      const Result result = bench.run(request, reportStage);
      send(result);
      done = {request.id, result.status, result.message};
    } else if (request.task == Task::Transfers) {
      send(bench.measureTransfers(request, reportStage));
    } else if (request.task == Task::Roofs) {
      send(measureRoofs(bench, reportStage));
    } else if (request.task == Task::Trace) {
      Trace trace = traceKernel(Job(request, bench.device()), reportStage);
      trace.result = request.result;
      send(trace);
    } else if (request.task == Task::Hazards) {
      send(Hazards{request.result, checkHazards(Job(request, bench.device()),
                                                options_.launchLimitMs, reportStage)});
    } else {
      send(Counters{request.result,
                    readCounters(Job(request, bench.device()), bench.stopwatch(), reportStage)});
    }
  }

  OutputSplitter output_;
  Bench::Options options_;
  std::vector<Device> devices_;
  std::optional<Bench> bench_;
  Progress lastProgress_;
  std::chrono::steady_clock::time_point lastReport_;
};

}  // namespace

int runWorker(Role role, double launchLimitSeconds) {
  if (role == Role::Tracer) enableTracing();
  Worker worker(launchLimitSeconds);
  worker.announce();
  while (const auto item = worker.inbox.take()) {
    const auto* request = std::get_if<Request>(&*item);
    if (request != nullptr && request->task != Task::Stop && !worker.answer(*request))
      std::_Exit(1);
  }
  return 0;
}

}  // namespace roofline
