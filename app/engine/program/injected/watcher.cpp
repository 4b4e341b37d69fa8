#include "app/engine/program/injected/watcher.h"

#include <unistd.h>

#include <algorithm>
#include <cstdio>

namespace roofline::injected {

Watcher::Watcher(std::string folder) : folder_(std::move(folder)) {
  if (!exchange::transfer(std::ifstream(folder_ + '/' + exchange::ordersFile, std::ios::binary),
                          orders_))
    throw std::runtime_error("no orders");
  for (const auto& kernel : orders_.kernels) kernels_[kernel.symbol] = &kernel;
  progress_.resize(orders_.probes.size());
  if (capturing()) {
    snapshots_.emplace(folder_, orders_);
  } else {
    log_.emplace(folder_);
  }
}

const exchange::KnownKernel* Watcher::find(const char* symbol) const {
  const auto found = symbol != nullptr ? kernels_.find(symbol) : kernels_.end();
  return found != kernels_.end() ? found->second : nullptr;
}

void Watcher::onLaunch(const Call& call, std::uint32_t hostCall, const Reach& reach) {
  const std::uint64_t numbers = hashOfNumbers(call, allocations);
  if (log_) {
    log_->add({.kind = exchange::EventKind::Launch,
               .call = hostCall,
               .value = numbers,
               .shape = call.shape},
              call.kernel->symbol.c_str());
    if (orders_.oneByOne && streamCaptures == 0 && tryDriver("cuCtxSynchronize") == CUDA_SUCCESS)
      flushActivity(true);
    return;
  }
  for (std::size_t i = 0; i < progress_.size(); ++i) {
    const exchange::Probe& probe = orders_.probes[i];
    Progress& progress = progress_[i];
    if (progress.done || probe.shape != call.shape || probe.symbol != call.kernel->symbol) continue;
    const bool inPlace = progress.sameShape++ == probe.amongShape;
    progress.done = numbers == probe.numbers && progress.like++ == probe.amongLike;
    if (progress.done || inPlace) capture(call, i, numbers == probe.numbers, reach);
  }
  // The rest of this run would tell nothing.
  if (std::ranges::all_of(progress_, &Progress::done)) _exit(0);
}

void Watcher::capture(const Call& call, std::size_t probe, bool sameNumbers, const Reach& reach) {
  exchange::Snapshot snapshot;
  try {
    if (streamCaptures > 0) throw DriverFailed("capturing a stream");
    callDriver("cuCtxSynchronize");
    const Allocations memory = withVariables(allocations, call);
    reach(memory, [&] { snapshot = snapshots_.value().take(call, memory); });
  } catch (const DriverFailed& failed) {
    snapshot = {.obstacle = exchange::Obstacle::Driver, .dataFile = failed.what()};
  }
  snapshot.sameNumbers = sameNumbers;
  exchange::transfer(std::ofstream(folder_ + '/' + exchange::snapshotPrefix + std::to_string(probe),
                                   std::ios::binary),
                     snapshot);
}

}  // namespace roofline::injected
