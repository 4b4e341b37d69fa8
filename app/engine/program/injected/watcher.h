#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "app/engine/program/injected/event_log.h"
#include "app/engine/program/injected/graphs.h"
#include "app/engine/program/injected/snapshots.h"

namespace roofline::injected {

// Follows a program's launches. In the timed run it logs them, and in the second it captures those
// that the engine has asked for. One thread at a time may use it.
class Watcher {
 public:
  explicit Watcher(std::string folder);

  bool capturing() const { return !orders_.probes.empty(); }
  // Null in the second run.
  EventLog* log() { return log_ ? &*log_ : nullptr; }
  const exchange::KnownKernel* find(const char* symbol) const;

  // `reach` brings the memory to the state in which the kernel finds it, and then calls its
  // argument.
  using Reach = std::function<void(const Allocations&, const std::function<void()>&)>;
  void onLaunch(const Call& call, std::uint32_t hostCall, const Reach& reach);

  Allocations allocations;
  std::map<CUgraphExec, Graph> graphs;
  int streamCaptures =
      0;  // While a stream is being made into a graph, nothing may wait for the GPU.

 private:
  struct Progress {
    std::int64_t like = 0, sameShape = 0;
    bool done = false;
  };

  void capture(const Call& call, std::size_t probe, bool sameNumbers, const Reach& reach);

  std::string folder_;
  exchange::Orders orders_;
  std::unordered_map<std::string_view, const exchange::KnownKernel*> kernels_;
  std::vector<Progress> progress_;
  std::optional<EventLog> log_;
  std::optional<Snapshots> snapshots_;
};

}  // namespace roofline::injected
