#pragma once

#include <functional>
#include <memory>

#include "app/base/child_process.h"
#include "app/engine/service/worker.h"
#include "app/records/record.h"

namespace roofline {

// Hands requests to worker processes and replaces a worker that faults, hangs or dies. It never
// touches CUDA itself, so it survives whatever a kernel does.
class Supervisor {
 public:
  struct Options {
    std::vector<std::string> workerCommand;  // The role is appended.
    double timeoutSeconds = 30;              // Without any sign of progress.
  };
  using Sink = std::function<void(const Record&)>;

  struct Inventory {
    std::vector<Device> devices;
    Message whyNone;
  };

  explicit Supervisor(Options options) : options_(std::move(options)) {}

  Inventory findDevices();
  // Starts a worker ahead of its first request. It does not touch the GPU until then.
  void prepare(Role role) { workerFor(role); }

  // Has the workers free their GPU memory, and get ready for a program's launches. They leave the
  // GPU altogether if it has little room, or admits only one process.
  void makeRoom(const std::string& device, const Sink& sink,
                const std::function<bool()>& superseded);

  // Sends the request's records to `sink`; unless it is cancelled, a run yields exactly one result
  // and a hazard check exactly one answer.
  // Returns early, as cancelled, once `superseded` holds.
  Done perform(
      const Request& request, const Sink& sink,
      const std::function<bool()>& superseded = [] { return false; });

 private:
  struct Worker {
    explicit Worker(std::vector<std::string> command) : process(std::move(command)) {}

    ChildProcess process;
    std::string device;  // The GPU on which it may have a context.
  };
  struct Call {
    const Request& request;
    const Sink& sink;
    const std::function<bool()>& superseded;
  };
  struct Answer {
    Done done;
    bool began = false;  // The worker got as far as its first sign of progress.
  };

  Worker& workerFor(Role role);
  Answer await(Role role, const Call& call);
  // Each of these adds to the one before it.
  Answer awaitWithRoom(Role role, const Call& call);
  Done awaitInRole(const Call& call);
  std::vector<Role> onGpuBesides(std::optional<Role> role) const;
  void endAllBut(std::optional<Role> role);

  Done profile(Request request, const Sink& sink, const std::function<bool()>& superseded);

  Options options_;
  std::map<Role, Worker> workers_;
  std::optional<Role> tracer_;  // Who makes the evidence, once one has been seen to start.
  std::map<std::string, Device> devices_;  // As the workers have listed them.
};

}  // namespace roofline
